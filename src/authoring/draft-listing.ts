// Finds the drafts that a browser has stored. It reads only their designs, and so needs none of the
// editor's code.
import { GameError } from '../engine/errors.js';
import { unseal } from '../engine/save.js';
import { stored, storedKeys } from '../ui/browser/storage.js';
import type { Design } from './draft.js';

/** What a list of drafts shows without reading their questions. The oldest drafts have none of it. */
export interface Summary {
  savedAt?: number;
  questionCount?: number;
}

export interface DraftListing extends Summary {
  id: string;
  design: Design;
}

/** The label that a design is sealed with. It is stored, and must not change. */
export const DESIGN_SEAL = 'work';

/** The id of a browser's first draft, which is kept under the store's own name. */
export const FIRST = '';

export const unsealDesign = (text: string) => unseal<Design & Summary>(DESIGN_SEAL, text);

/** An element's tag and its `storage` attribute together name its drafts. */
export const storeNameOf = (tag: string, storage = '') => `design:${tag}:${storage}`;

export const keyOfDraft = (name: string, id: string) =>
  id === FIRST ? name : `draft:${name}:${id}`;

/** The latest comes first. */
export function listDrafts(name: string): DraftListing[] {
  const start = `draft:${name}:`;
  // A longer name that begins with this one has drafts of its own.
  const ids = storedKeys(start)
    .map((key) => key.slice(start.length))
    .filter((id) => !id.includes(':'));
  const drafts = [FIRST, ...ids].flatMap((id) => {
    try {
      const text = stored(keyOfDraft(name, id));
      if (!text) return [];
      const { savedAt, questionCount, ...design } = unsealDesign(text);
      return { id, design, savedAt, questionCount };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return [];
    }
  });
  return drafts.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}
