import type { ReactiveController, ReactiveElement } from 'lit';
import type { Translator } from '../engine/translator.js';
import type { GameForm } from '../games/definition.js';
import { GAMES } from '../games/index.js';
import { takesQuestions } from '../packaging/project.js';
import { DraftController, type DraftHost } from './draft-controller.js';
import { EditorState } from './editor-state.js';
import { FocusMover } from './focus-mover.js';
import { GameForms } from './game-forms.js';
import { nameOf } from './given-files.js';
import type { SharingFor } from './import-files.js';
import { COLUMNS } from './import-wording.js';
import { Importer } from './importer.js';
import { Messages } from './messages.js';
import { PictureSupplier } from './picture-supplier.js';
import { describeError } from './settings-form.js';
import { TableQueue } from './table-queue.js';
import { noteUnread, takeUnreadNote } from './unread-note.js';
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
  readonly pictures = new PictureSupplier(this);
  readonly tables = new TableQueue(() => this.noteImporting());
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
    this.importer = new Importer(this, () => this.noteImporting(), sharingFor);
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

  /** The teacher has given something that is not in the project yet, besides an open question. */
  get hasUnreadInput(): boolean {
    return this.draft.hasUnreadPaste || !!this.importer.pending || !!this.unfinishedTable;
  }

  private get unfinishedTable() {
    return takesQuestions(this.draft.design) ? this.tables.unfinished : undefined;
  }

  /** Opening waits for the first update, by when the element has its `storage` attribute. */
  hostUpdate() {
    this.opening ??= Promise.all([this.openDraft(), this.loadForms()]);
    this.tables.keepTo(this.draft.questionSet.imports);
  }

  /** Resolves once it is open, and has been drawn so. */
  async whenOpen(): Promise<void> {
    await this.host.updateComplete;
    await this.opening;
    await this.host.updateComplete;
  }

  /**
   * Brings into the project all that the teacher has given: the open question, the paste box, files
   * that are being read, and pictures on their way. Whatever uses the project calls this first. It
   * gives false if the project must not be used yet, and the teacher has then been told why.
   */
  async prepareProject(): Promise<boolean> {
    const { draft, focus, messages } = this;
    if (!(await this.takeInput())) return false;
    if (!draft.hasNothingPlayable) return true;
    messages.warn(this.t(DESIGNER.nothingPlayable));
    void focus.moveTo(':is(.skipped, .kept) .edit');
    return false;
  }

  /** Does as `prepareProject` does, but is content with questions of which none can be played yet. */
  async takeInput(): Promise<boolean> {
    const { draft, editor, pictures } = this;
    // The teacher may give more during each wait.
    do {
      if (!editor.save() || !(await this.finishImporting())) return false;
      await pictures.whenArrived();
    } while (this.hasUnreadInput || (draft.design.editing && takesQuestions(draft.design)));
    return true;
  }

  /** Files and pictures that are on their way belong to the present draft, so it waits for them first. */
  async switchDraft(id: string): Promise<void> {
    do {
      await this.importer.pending;
      await this.pictures.whenArrived();
    } while (this.importer.pending);
    this.editor.reset();
    this.opening = this.opening!.then(() => this.draft.openOther(id));
    await this.opening;
  }

  /** Gives false if anything could not be read, or if a table waits for the teacher. */
  private async finishImporting(): Promise<boolean> {
    const { t, draft, focus, importer, messages, tables } = this;
    const isPasteWaiting = tables.waiting.some(({ file }) => file.pasted === draft.design.pasted);
    if (draft.hasUnreadPaste && !isPasteWaiting) importer.importPasted();
    const result = await importer.pending;
    if (result && [...result.failures.keys()].some(({ pasted, columns }) => pasted && !columns)) {
      const report = messages.current;
      messages.show({
        ...report,
        text: `${result.report} ${t(IMPORTING.clearPaste)}`,
        isWarning: true,
      });
      void focus.moveTo('#pasted');
    }
    if (result?.failures.size || result?.outcome === 'opened') return false;
    const table = this.unfinishedTable;
    if (!table) return true;
    tables.bringForward(table);
    messages.warn(t(COLUMNS.finishFirst, { file: nameOf(table.file, t) }));
    void focus.moveTo('.columns');
    return false;
  }

  /** Pasted text is not noted, as it stays in the paste box until it has been read. */
  private noteImporting(): void {
    const { draft, importer, tables } = this;
    const files = [...importer.reading, ...tables.waiting.map(({ file }) => file)];
    const names = files.flatMap(({ name, replaces }) => (name && !replaces ? name : []));
    if (draft.storeName) noteUnread(draft.storeName, [...new Set(names)]);
    this.host.requestUpdate();
  }

  private async openDraft(): Promise<void> {
    const { draft, messages } = this;
    await draft.open();
    const note = draft.storeName && takeUnreadNote(draft.storeName, this.t);
    if (note) messages.warn([messages.current?.text, note].filter(Boolean).join(' '));
  }

  private async loadForms(): Promise<void> {
    await this.forms.load();
    this.host.requestUpdate();
  }
}
