// What a browser keeps of a teacher's unsaved work. It is named so that no other teacher is shown it.
import { listDrafts, storeNameOf, type DraftListing } from '../../authoring/draft-listing.js';
import type { Draft } from '../../authoring/draft.js';
import { fingerprint } from '../../engine/hash.js';
import { loadCode } from '../../runtime/game-loader.js';
import { store, stored } from '../../ui/browser/storage.js';
import type { TeachContext } from '../context.js';

type Teacher = Pick<TeachContext, 'token' | 'desk'>;

export const EDITOR_TAG = 'chalk-library-editor';

/** These stand in for as long as the page is open, where the browser refuses to store anything. */
const heldNames = new Map<string, string>();
const heldDrafts = new Map<string, DraftListing & Draft & { storeName: string }>();

/**
 * A teacher is known by their token and, as that can be replaced, by the classes that they own. Each
 * launch from a platform has a new token, so there the desk says who they are.
 */
function marksOf({ token, desk }: Teacher): [string, ...string[]] {
  const ownClassIds = desk.classes.filter(({ isOwner }) => isOwner).map(({ id }) => id);
  return desk.owner ? [desk.owner] : [token, ...ownClassIds];
}

/** A fingerprint is too short to give a token or a class away. */
const keysOf = (teacher: Teacher) =>
  marksOf(teacher).map((each) => `library-of:${fingerprint(each)}`);

/** Gives the name that tells this teacher's storage keys from another's. */
export function storageOf(teacher: Teacher): string {
  const names = keysOf(teacher).map((key) => stored(key) ?? heldNames.get(key));
  return names.find(Boolean) ?? fingerprint(marksOf(teacher)[0]);
}

/** Makes the teacher's storage keep its name after their link is replaced, or their library changes. */
export function keepStorageOf(teacher: Teacher, name = storageOf(teacher)): void {
  for (const key of keysOf(teacher)) if (!store(key, name)) heldNames.set(key, name);
}

/** Each editor has drafts of its own, which `tag` names. */
const draftStoreNameOf = (teacher: Teacher, tag: string) => storeNameOf(tag, storageOf(teacher));

export const heldDraftOf = (id: string): Draft | undefined => heldDrafts.get(id);

export const dropHeldDraft = (id: string) => heldDrafts.delete(id);

/** Keeps in the page a draft that the browser would not store. */
export function holdDraft(storeName: string, id: string, { design, questionSet }: Draft): void {
  const questionCount = questionSet.questions.length + questionSet.skipped.length;
  heldDrafts.set(id, { storeName, id, design, questionSet, questionCount, savedAt: Date.now() });
}

/** Lists the teacher's unsaved games and sets, with the latest first. */
export function unsavedWorkOf(teacher: Teacher, tag = EDITOR_TAG): DraftListing[] {
  const name = draftStoreNameOf(teacher, tag);
  const held = [...heldDrafts.values()].filter(({ storeName }) => storeName === name);
  const others = listDrafts(name).filter(({ id }) => !heldDrafts.has(id));
  return [...held, ...others].sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

export async function discardUnsaved(teacher: Teacher, id: string, tag = EDITOR_TAG) {
  const { DraftStore } = await loadCode(import('../../authoring/draft-store.js'));
  await new DraftStore(draftStoreNameOf(teacher, tag)).delete(id);
  dropHeldDraft(id);
}
