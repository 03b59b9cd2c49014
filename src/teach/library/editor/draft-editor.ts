import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { drawMessageBar } from '../../../authoring/message-bar.js';
import { drawStep } from '../../../authoring/steps.js';
import { Workbench } from '../../../authoring/workbench.js';
import type { Phrase } from '../../../engine/phrase.js';
import { icon } from '../../../ui/icons.js';
import { WORDING } from '../../../ui/wording.js';
import { drawConfirmButton } from '../../confirm-button.js';
import { TeachScreen } from '../../screen.js';
import { TEACH } from '../../wording.js';
import { dropHeldDraft, holdDraft, storageOf } from '../unsaved.js';
import { LIBRARY, LIBRARY_EDITOR } from '../wording.js';
import type { EditorJob } from './job.js';
import type { Saver } from './saver.js';
import { editorStyles } from './styles.js';

/** The builder's form, for something that is kept on the server. */
export abstract class DraftEditor extends TeachScreen {
  static override styles = editorStyles;

  @property({ attribute: false }) job!: EditorJob;

  protected readonly workbench = new Workbench(this);
  protected abstract readonly saver: Saver;

  constructor() {
    super();
    this.workbench.importer.acceptDrops(this);
  }

  get storage() {
    return storageOf(this.context);
  }

  get draftId() {
    return this.job.draftId;
  }

  get startingDraft() {
    return this.job.startingDraft;
  }

  protected get savedAs() {
    return this.workbench.draft.design.savedAs ?? this.startingDraft?.design.savedAs;
  }

  protected abstract get labels(): { heading: Phrase; save: Phrase };

  /** Draws every step but the last, which is saving. */
  protected abstract drawSteps(): unknown[];

  /** Draws what the teacher should know before they save. */
  protected abstract drawNotes(): unknown;

  /** Says what was changed elsewhere, and offers a way on. */
  protected abstract drawConflict(): unknown;

  override connectedCallback() {
    super.connectedCallback();
    this.classList.add('draft-editor');
  }

  protected override async firstUpdated() {
    const { workbench, job } = this;
    await workbench.whenOpen();
    if (job.isUnsaved) workbench.draft.change({});
    // Another tab saved or discarded the draft while this one was opening it.
    if (!workbench.draft.design.savedAs) job.onClose();
  }

  protected override updated() {
    const { draft } = this.workbench;
    const { id, isOpen, storeName, hasFailedToStore } = draft;
    if (isOpen && id) this.job.onMove(id);
    if (storeName && hasFailedToStore) holdDraft(storeName, this.draftId, draft);
  }

  protected async finish(saving: ReturnType<Saver['save']>) {
    const saved = await saving;
    if (!saved) return;
    const { notice } = this.workbench.draft;
    const text = [this.t(LIBRARY.saved, { title: saved.title }), notice].filter(Boolean).join(' ');
    dropHeldDraft(this.draftId);
    this.job.onClose(saved.id, { text, isWarning: !!notice });
  }

  /** Any changes stay in the browser, and are listed as unsaved work. */
  private async leave() {
    const { job, t, saver } = this;
    const { draft, importer } = this.workbench;
    await importer.pending;
    if (saver.isBusy) return;
    job.onClose(undefined, draft.hasChanges ? { text: t(LIBRARY_EDITOR.keptForLater) } : undefined);
  }

  private async discard() {
    await this.workbench.draft.discard();
    dropHeldDraft(this.draftId);
    this.job.onClose();
  }

  private drawWaysOut() {
    const { t } = this;
    if (!this.workbench.draft.hasChanges)
      return html`<button @click=${this.discard}>${t(TEACH.cancel)}</button>`;
    return html`<button @click=${this.leave}>${t(LIBRARY_EDITOR.later)}</button>
      ${drawConfirmButton({
        label: t(LIBRARY_EDITOR.discard),
        question: t(LIBRARY_EDITOR.discardSure),
        act: () => this.discard(),
      })}`;
  }

  private drawSaving() {
    const { t, saver, labels } = this;
    const conflict =
      saver.conflict &&
      html`<div id="conflict" class="caution stack" tabindex="-1" role="alert">
        ${this.drawConflict()}
      </div>`;
    return html`${this.drawNotes()} ${conflict}
      <div class="buttons">
        <button
          class="primary"
          aria-disabled=${saver.isBusy || nothing}
          @click=${() => this.finish(saver.save())}
        >
          ${t(saver.isBusy ? LIBRARY_EDITOR.saving : labels.save)}
        </button>
        ${saver.isSending ? null : this.drawWaysOut()}
      </div>`;
  }

  private drawForm() {
    const steps = this.drawSteps();
    return html`<div class="steps" ?inert=${!this.workbench.isOpen}>
      <div ?inert=${this.saver.isSending}>${steps}</div>
      ${drawStep(steps.length + 1, this.t(LIBRARY_EDITOR.saveStep), this.drawSaving())}
    </div>`;
  }

  protected override render() {
    const { t, savedAs, workbench } = this;
    return html`<header class="spread">
        <h3 id="editor-heading" tabindex="-1">
          ${t(savedAs ? this.labels.heading : WORDING.loading)}
        </h3>
        <button @click=${this.leave}>${icon('arrow', 180)}${t(LIBRARY_EDITOR.back)}</button>
      </header>
      ${workbench.draft.design.savedAs && this.drawForm()} ${drawMessageBar(workbench)}`;
  }
}
