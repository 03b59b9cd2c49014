import { html } from 'lit';
import { drawCheckbox, drawSelect, type SelectOption } from '../../../authoring/controls.js';
import type { Workbench } from '../../../authoring/workbench.js';
import type { TeachScreen } from '../../screen.js';
import { TEACH } from '../../wording.js';
import { gamesUsing, listTitles } from '../saved-game.js';
import { checkOf, isEmptySet } from '../stored-set.js';
import { LIBRARY_EDITOR } from '../wording.js';
import { readQuestions } from './starting-draft.js';

/** The value of the choice that is no saved set. */
const NEW_SET = '';

/** Lets a game that is being edited take its questions from a saved set. */
export class SetPicker {
  /** The set that the teacher has picked, while it is being read or they are being asked. */
  private picked?: string;
  private isAsking = false;

  constructor(
    private readonly host: TeachScreen,
    private readonly workbench: Workbench,
  ) {}

  private get hasUnsavedQuestions(): boolean {
    const { design, questionSet } = this.workbench.draft;
    const isChanged = !isEmptySet(questionSet) && design.fromSet?.check !== checkOf(questionSet);
    return isChanged || !!design.editing;
  }

  private setPicked(picked?: string, isAsking = false): void {
    this.picked = picked;
    this.isAsking = isAsking;
    this.host.requestUpdate();
  }

  private pick(id: string): void {
    if (id === (this.workbench.draft.design.fromSet?.id ?? NEW_SET)) this.setPicked();
    else if (this.hasUnsavedQuestions) this.setPicked(id, true);
    else void this.take(id);
  }

  private async take(id: string): Promise<void> {
    const { t, draft, messages } = this.workbench;
    this.setPicked(id);
    await messages.reportErrors(async () => {
      const { fromSet, questionSet } = await readQuestions(this.host.context, id);
      // Arrow keys pick each set that they pass, and only the last is wanted.
      if (this.picked !== id) return;
      draft.change({ fromSet, editing: undefined }, questionSet);
      messages.show(fromSet && { text: t(LIBRARY_EDITOR.picked, { title: fromSet.title }) });
    });
    if (this.picked === id) this.setPicked();
  }

  private drawQuestion() {
    const { t, focus } = this.workbench;
    if (!this.isAsking) return null;
    const answer = (isAgreed: boolean) => {
      if (isAgreed) void this.take(this.picked!);
      else this.setPicked();
      void focus.moveTo('#question-set');
    };
    return html`<div class="caution stack">
      <p role="alert"><b>${t(LIBRARY_EDITOR.replaceSure)}</b></p>
      <div class="buttons">
        <button @click=${() => answer(true)}>${t(LIBRARY_EDITOR.replace)}</button>
        <button @click=${() => answer(false)}>${t(TEACH.cancel)}</button>
      </div>
    </div>`;
  }

  private drawOtherGames() {
    const { t, draft } = this.workbench;
    const { fromSet, savedAs } = draft.design;
    if (!fromSet) return null;
    const using = gamesUsing(this.host.context.desk, fromSet.id);
    const others = using.filter(({ id }) => id !== savedAs?.id);
    if (!others.length) return null;
    const values = { count: others.length, titles: listTitles(others, t) };
    const change = (isToBeCopied: boolean) =>
      draft.change({ fromSet: { ...fromSet, isToBeCopied } });
    return html`<div class="caution shared-set">
      <p>${t(LIBRARY_EDITOR.alsoUsedBy, values)}</p>
      ${drawCheckbox(t(LIBRARY_EDITOR.ownCopy), !!fromSet.isToBeCopied, change)}
    </div>`;
  }

  draw() {
    const { t, draft } = this.workbench;
    const { sets } = this.host.context.desk;
    const { fromSet } = draft.design;
    // The game's own set stays in the list, even if it has been deleted elsewhere.
    const isMissing = fromSet && !sets.some(({ id }) => id === fromSet.id);
    const listed = isMissing ? [fromSet, ...sets] : sets;
    const options = listed.map(({ id, title }): SelectOption => [id, title]);
    const savedHint = fromSet?.isToBeCopied ? 'ownCopyHint' : 'savedSetHint';
    const hint = t(LIBRARY_EDITOR[fromSet ? savedHint : 'freshSetHint']);
    if (!options.length) return html`<p class="soft hint">${hint}</p>`;
    const select = drawSelect({
      id: 'question-set',
      label: t(LIBRARY_EDITOR.set),
      hint,
      options: [[NEW_SET, t(LIBRARY_EDITOR.freshSet)], ...options],
      value: this.picked ?? fromSet?.id ?? NEW_SET,
      change: (id) => this.pick(id),
    });
    return [select, this.drawQuestion(), this.drawOtherGames()];
  }
}
