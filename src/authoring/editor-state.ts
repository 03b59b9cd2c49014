import type { ReactiveControllerHost } from 'lit';
import { isBlankForm } from '../banks/editing.js';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import { takesQuestions } from '../packaging/project.js';
import type { DraftController } from './draft-controller.js';
import type { Editing } from './draft.js';
import type { FocusMover } from './focus-mover.js';
import { withQuestion } from './save-question.js';
import { Previewer } from './variables/previewer.js';

/** Opens, saves and closes the question editor. What is typed there is part of the draft. */
export class EditorState {
  /** Why the open question could not be saved, until it is next changed. */
  problem?: string;
  readonly previewer: Previewer;

  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'> & { t: Translator },
    private readonly draft: Pick<DraftController, 'design' | 'questionSet' | 'change'>,
    private readonly focus: FocusMover,
  ) {
    this.previewer = new Previewer(host);
  }

  /** Forgets what was found of the question that was open. */
  reset(): void {
    this.problem = undefined;
    this.previewer.clear();
  }

  open(editing: Editing): void {
    this.reset();
    this.edit(editing);
  }

  /** Replaces the open question with a changed copy. */
  edit(editing: Editing | undefined): void {
    this.problem = undefined;
    this.draft.change({ editing });
  }

  close(): void {
    this.reset();
    this.edit(undefined);
  }

  /** Saves and closes the open question, if there is one. Gives false if it must first be put right. */
  save(): boolean {
    const { draft, host } = this;
    const { editing } = draft.design;
    if (!editing || !takesQuestions(draft.design)) return true;
    try {
      if (!isBlankForm(editing.form))
        draft.change({}, withQuestion(draft.questionSet, editing, host.t));
      this.close();
      return true;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.problem = host.t(error.phrase);
      host.requestUpdate();
      void this.focus.moveTo('.editor [role=alert]');
      return false;
    }
  }
}
