import type { ReactiveController, ReactiveElement } from 'lit';
import type { Translator } from '../engine/translator.js';
import type { GameForm } from '../games/definition.js';
import { GAMES } from '../games/index.js';
import { DraftController, type DraftHost } from './draft-controller.js';
import { EditorState } from './editor-state.js';
import { FocusMover } from './focus-mover.js';
import { GameForms } from './game-forms.js';
import type { SharingFor } from './import-files.js';
import { Importer } from './importer.js';
import { Messages } from './messages.js';
import { describeError } from './settings-form.js';
import { DESIGNER, IMPORTING } from './wording.js';

type WorkbenchHost = DraftHost & Pick<ReactiveElement, 'renderRoot'>;

/**
 * Joins the parts that a teacher makes a game with, in the builder or the dashboard. A function that
 * draws a piece of the form picks from these only the parts that it uses.
 */
export class Workbench implements ReactiveController {
  readonly forms = new GameForms(GAMES);
  readonly messages: Messages;
  readonly focus: FocusMover;
  readonly draft: DraftController;
  readonly editor: EditorState;
  readonly importer: Importer;

  private opening?: Promise<unknown>;

  constructor(
    private readonly host: WorkbenchHost,
    sharingFor?: SharingFor,
  ) {
    host.addController(this);
    this.messages = new Messages(host, (error) => describeError(error, this.t, this.form));
    this.focus = new FocusMover(host);
    this.draft = new DraftController(host, this.messages);
    this.editor = new EditorState(host, this.draft, this.focus);
    this.importer = new Importer(this, sharingFor);
  }

  get t(): Translator {
    return this.host.t;
  }

  /** The chosen game's form, if it has arrived. */
  get form(): GameForm | undefined {
    return this.forms.get(this.draft.design.game);
  }

  /** Until this is true the screen is inert, as its fields and their values are about to change. */
  get isOpen(): boolean {
    return this.draft.isOpen && this.forms.isSettled;
  }

  /** Opening waits for the first update, by when the element has its `storage` attribute. */
  hostUpdate() {
    this.opening ??= Promise.all([this.draft.open(), this.loadForms()]);
  }

  /** Resolves once it is open, and has been drawn so. */
  async whenOpen(): Promise<void> {
    await this.host.updateComplete;
    await this.opening;
    await this.host.updateComplete;
  }

  /**
   * Brings into the project all that the teacher has given: the open question, the paste box, and
   * pictures on their way. Whatever uses the project calls this first. It gives false if the project
   * must not be used yet, and the teacher has then been told why.
   */
  async prepareProject(): Promise<boolean> {
    const { draft, editor, focus, importer, messages } = this;
    if (!editor.save()) return false;
    const outcome = draft.hasUnreadPaste ? await importer.importPasted() : 'added';
    if (outcome === 'refused') {
      messages.warn(`${messages.current!.text} ${this.t(IMPORTING.clearPaste)}`);
      void focus.moveTo('#pasted');
    }
    if (outcome !== 'added') return false;
    await importer.whenPicturesArrive();
    if (!draft.hasNothingPlayable) return true;
    messages.warn(this.t(DESIGNER.nothingPlayable));
    void focus.moveTo(':is(.skipped, .kept) .edit');
    return false;
  }

  /** Pictures that are on their way belong to the present draft, so it waits for them first. */
  async switchDraft(id: string): Promise<void> {
    await this.importer.whenPicturesArrive();
    this.editor.problem = undefined;
    await this.draft.openOther(id);
  }

  private async loadForms(): Promise<void> {
    await this.forms.load();
    this.host.requestUpdate();
  }
}
