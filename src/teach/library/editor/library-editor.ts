import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { drawTextField } from '../../../authoring/controls.js';
import { drawMessageBar } from '../../../authoring/message-bar.js';
import { drawOtherDrafts } from '../../../authoring/other-drafts.js';
import { drawDesignSteps, drawLeftOut, drawStep } from '../../../authoring/steps.js';
import { DESIGNER } from '../../../authoring/wording.js';
import { Workbench } from '../../../authoring/workbench.js';
import { settingsNotForAClass } from '../../../components/class-dashboard/set-up.js';
import { define } from '../../../ui/define.js';
import { icon } from '../../../ui/icons.js';
import { WORDING } from '../../../ui/wording.js';
import { drawConfirmButton } from '../../confirm-button.js';
import { TeachScreen } from '../../screen.js';
import { TEACH } from '../../wording.js';
import type { EditorJob } from './job.js';
import { gamesUsing, listTitles } from '../saved-game.js';
import { EDITOR_TAG, storageOf } from '../unsaved.js';
import { LIBRARY, LIBRARY_EDITOR } from '../wording.js';
import { Saver } from './saver.js';
import { SetPicker } from './set-picker.js';
import { editorStyles } from './styles.js';

const HEADINGS = {
  game: { new: LIBRARY_EDITOR.newGame, saved: LIBRARY_EDITOR.editGame },
  set: { new: LIBRARY_EDITOR.newSet, saved: LIBRARY_EDITOR.editSet },
};

/** The builder's form, for one game or question set that is kept on the server. */
class LibraryEditor extends TeachScreen {
  static override styles = editorStyles;

  @property({ attribute: false }) job!: EditorJob;

  private readonly workbench = new Workbench(this);
  private readonly saver = new Saver(this, this.workbench);
  private readonly setPicker = new SetPicker(this, this.workbench);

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

  private get savedAs() {
    return this.workbench.draft.design.savedAs ?? this.startingDraft?.design.savedAs;
  }

  protected override async firstUpdated() {
    const { workbench, job } = this;
    await workbench.whenOpen();
    if (job.isUnsaved) workbench.draft.change({});
    // Another tab saved or discarded the draft while this one was opening it.
    if (!workbench.draft.design.savedAs) job.onClose();
  }

  protected override updated() {
    const { id, isOpen } = this.workbench.draft;
    if (isOpen && id) this.job.onMove(id);
  }

  private async finish(saving: ReturnType<Saver['save']>) {
    const saved = await saving;
    if (!saved) return;
    const { context, job, t } = this;
    const { draft } = this.workbench;
    const { notice } = draft;
    job.onClose(saved.id);
    const text = [t(LIBRARY.saved, { title: saved.title }), notice].filter(Boolean).join(' ');
    context.messages.show({ text, isWarning: !!notice });
  }

  /** Any changes stay in the browser, and the library lists them. */
  private async leave() {
    const { context, job, t, saver } = this;
    const { draft, importer } = this.workbench;
    await importer.pending;
    if (saver.isBusy) return;
    job.onClose();
    if (draft.hasChanges) context.messages.inform(t(LIBRARY_EDITOR.keptForLater));
  }

  private async discard() {
    await this.workbench.draft.discard();
    this.job.onClose();
  }

  private drawSetSteps() {
    const { t, workbench } = this;
    const { draft } = workbench;
    const games = gamesUsing(this.context.desk, this.savedAs!.id);
    const usedBy = t(LIBRARY_EDITOR.usedBy, { count: games.length, titles: listTitles(games, t) });
    const title = drawTextField({
      ...t(DESIGNER.title),
      id: 'game-title',
      value: draft.design.title,
      change: (title) => draft.change({ title }),
    });
    const questions = html`${games.length ? html`<p class="caution shared-set">${usedBy}</p>` : null}
      <chalk-own-questions .context=${workbench}></chalk-own-questions>`;
    return [
      drawStep(1, t(LIBRARY_EDITOR.nameStep), [title, drawOtherDrafts(workbench)]),
      drawStep(2, t(LIBRARY_EDITOR.questionsStep), questions),
    ];
  }

  private drawGameSteps() {
    const { workbench } = this;
    const without = settingsNotForAClass(workbench.draft.design);
    return drawDesignSteps(workbench, { without, isClass: true }, this.setPicker.draw());
  }

  private drawConflict() {
    const { t, saver } = this;
    if (!saver.conflict) return null;
    return html`<div id="conflict" class="caution stack" tabindex="-1" role="alert">
      <p>${t(LIBRARY_EDITOR.changedElsewhere[saver.conflict])}</p>
      <button @click=${() => this.finish(saver.saveAsCopy())}>${t(LIBRARY_EDITOR.saveCopy)}</button>
    </div>`;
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

  private drawSaving(isSet: boolean) {
    const { t, saver, workbench } = this;
    const { notice } = workbench.draft;
    const label = isSet ? LIBRARY_EDITOR.saveSet : LIBRARY_EDITOR.saveGame;
    return html`${isSet ? notice && html`<p class="caution">${notice}</p>` : drawLeftOut(workbench)}
      ${this.savedAs!.version ? html`<p class="soft hint">${t(LIBRARY_EDITOR.homeworkStays)}</p>` : null}
      ${this.drawConflict()}
      <div class="buttons">
        <button
          class="primary"
          aria-disabled=${saver.isBusy || nothing}
          @click=${() => this.finish(saver.save())}
        >
          ${t(saver.isBusy ? LIBRARY_EDITOR.saving : label)}
        </button>
        ${saver.isSending ? null : this.drawWaysOut()}
      </div>`;
  }

  private drawSteps(isSet: boolean) {
    const steps = isSet ? this.drawSetSteps() : this.drawGameSteps();
    return html`<div class="steps" ?inert=${!this.workbench.isOpen}>
      <div ?inert=${this.saver.isSending}>${steps}</div>
      ${drawStep(steps.length + 1, this.t(LIBRARY_EDITOR.saveStep), this.drawSaving(isSet))}
    </div>`;
  }

  protected override render() {
    const { t, savedAs, workbench } = this;
    const heading = savedAs && HEADINGS[savedAs.kind][savedAs.version ? 'saved' : 'new'];
    return html`<header class="spread">
        <h3 id="editor-heading" tabindex="-1">${t(heading ?? WORDING.loading)}</h3>
        <button @click=${this.leave}>${icon('arrow', 180)}${t(LIBRARY_EDITOR.back)}</button>
      </header>
      ${workbench.draft.design.savedAs && this.drawSteps(savedAs!.kind === 'set')}
      ${drawMessageBar(workbench)}`;
  }
}

define(EDITOR_TAG, LibraryEditor);
