import type { Draft } from '../../../authoring/draft.js';

/** What the editor is opened on. With no `id` it is new, and a new game may start from a set. */
export interface Subject {
  kind: 'game' | 'set';
  id?: string;
  setId?: string;
}

/** What the editor is given. */
export interface EditorJob {
  draftId: string;
  startingDraft?: Draft;
  /** The starting draft is nowhere on the server, so it is unsaved work from the first. */
  isUnsaved: boolean;
  /** Tells the draft's id, which changes if it has to go on as a copy. */
  onMove(draftId: string): void;
  onClose(savedId?: string): void;
}
