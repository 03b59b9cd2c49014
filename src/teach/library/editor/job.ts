import type { Draft } from '../../../authoring/draft.js';
import type { Message } from '../../../authoring/messages.js';
import type { Project } from '../../../packaging/project.js';
import type { TeachContext } from '../../context.js';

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
  /** `message` is for the screen that takes the editor's place. */
  onClose(savedId?: string, message?: Message): void;
}

/** An editor that a screen can open. */
export interface Editor {
  tag: string;
  /** Downloads its code. */
  load(): Promise<{
    startingDraftOf(context: TeachContext, subject: Subject, project?: Project): Promise<Draft>;
  }>;
  draw(context: TeachContext, job: EditorJob): unknown;
}
