import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { drawCheckbox, drawTextArea } from '../../authoring/controls.js';
import '../../authoring/editor-doubts.js';
import '../../authoring/editor-marking.js';
import { EDITOR } from '../../authoring/wording.js';
import { listsOf } from '../../engine/questions/lists.js';
import { type ListMarking } from '../../banks/editing.js';
import type { FormReading } from '../../banks/read-form.js';
import type { Bank, ChoiceKey, Key } from '../../engine/questions/question.js';
import type { AnswerKey } from '../../protocol/classes/corrections.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import {
  draftOf,
  readDraft,
  type ChoiceDraft,
  type KeyDraft,
  type TypedDraft,
} from './key-draft.js';
import { drawWords } from './parts.js';
import { CORRECTING, KEY_FORM } from './wording.js';

export interface KeyFormActions {
  /** The `data-place` of the button that submits the form. */
  place: string;
  edited(): void;
  submit(key: AnswerKey): unknown;
  cancel(): unknown;
}

/** The form in which a teacher says what is right. The prompt and the choices are not theirs to change. */
class KeyForm extends LightDomElement {
  /** Only the first is used, so that a refresh of the page's data loses nothing that was typed. */
  @property({ attribute: false }) question!: Bank[number];
  @property({ attribute: false }) actions!: KeyFormActions;
  /** The next step is then outside the form, and so is the button that stands out. */
  @property({ attribute: false }) isSubmitted = false;

  @state() private draft!: KeyDraft;
  @state() private refusal?: string;

  private original!: Bank[number];

  protected override willUpdate() {
    this.original ??= this.question;
    this.draft ??= draftOf(this.original);
  }

  protected override firstUpdated() {
    this.querySelector('input')?.focus();
  }

  private change(part: Partial<KeyDraft>): void {
    this.draft = { ...this.draft, ...part };
    this.refusal = undefined;
    this.actions.edited();
  }

  private changeList(gap: number, list: ChoiceDraft | TypedDraft): void {
    this.change({ lists: this.draft.lists.map((each, at) => (at === gap ? list : each)) });
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  private submit(): void {
    const { t, original, draft } = this;
    const { lists, explanation, corrected } = readDraft(original, draft, t);
    const isUnchanged = JSON.stringify(draft) === JSON.stringify(draftOf(original));
    if (corrected && !isUnchanged) return void this.actions.submit(corrected);
    const faulty = [...lists, explanation].find(({ problem }) => problem);
    this.refusal = faulty?.problem ?? t(KEY_FORM.unchanged);
    void this.focusOn('[role=alert]');
  }

  private drawChoices({ choices, several }: ChoiceKey, { right }: ChoiceDraft, gap: number) {
    const tick = (choice: number) => (isOn: boolean) => {
      const isRight = (at: number) => (at === choice ? isOn : right.includes(at));
      this.changeList(gap, { right: [...choices.keys()].filter(isRight) });
    };
    return html`<p class="soft hint">
        ${this.t(several ? KEY_FORM.everyChoice : KEY_FORM.anyChoice)}
      </p>
      ${choices.map((choice, at) => drawCheckbox(drawWords(choice), right.includes(at), tick(at)))}`;
  }

  private drawTyped({ texts, marking }: TypedDraft, gap: number, { question }: FormReading) {
    const { t } = this;
    // The kind is read afresh from answers that have been edited.
    const setTexts = (next: string[]) =>
      this.changeList(gap, { texts: next, marking: { ...marking, kind: undefined } });
    const setRows = (next: string[]) => {
      setTexts(next);
      void this.focusOn(`#key-list-${gap} li:last-child > input`);
    };
    const drawText = (text: string, row: number) => {
      const number = { number: row + 1 };
      const type = ({ target }: Event) =>
        setTexts(texts.map((each, at) => (at === row ? (target as HTMLInputElement).value : each)));
      const remove = () => setRows(texts.filter((_, at) => at !== row));
      return html`<li>
        <input
          dir="auto"
          autocomplete="off"
          aria-label=${t(EDITOR.answer, number)}
          .value=${live(text)}
          @input=${type}
        />
        ${texts.length > 1 ? html`<button class="plain" aria-label=${t(EDITOR.remove, number)} @click=${remove}>${icon('cross')}</button>` : null}
      </li>`;
    };
    return html`<p class="soft hint">${t(KEY_FORM.anyAnswer)}</p>
      <ul>
        ${texts.map(drawText)}
      </ul>
      <button @click=${() => setRows([...texts, ''])}>${icon('plus')}${t(EDITOR.add)}</button>
      <chalk-marking
        .question=${question && { ...question, id: this.original.id }}
        .isTyped=${true}
        .marking=${marking}
        .list=${gap}
        .change=${(next: ListMarking) => this.changeList(gap, { texts, marking: next })}
      ></chalk-marking>`;
  }

  private drawList(key: Key, gap: number, reading: FormReading) {
    const { t, draft } = this;
    const list = draft.lists[gap]!;
    const alone = 'right' in list ? KEY_FORM.rightChoices : KEY_FORM.rightAnswers;
    return html`<fieldset id="key-list-${gap}" class="answers">
      <legend>${draft.lists.length > 1 ? t(EDITOR.gap, { number: gap + 1 }) : t(alone)}</legend>
      ${'right' in list ? this.drawChoices(key as ChoiceKey, list, gap) : this.drawTyped(list, gap, reading)}
      <chalk-editor-doubts .reading=${reading}></chalk-editor-doubts>
    </fieldset>`;
  }

  protected override render() {
    const { t, original, draft, refusal, actions } = this;
    const reading = readDraft(original, draft, t);
    return html`<div class="editor" role="group" aria-label=${t(CORRECTING.correctKey)}>
      ${listsOf(original.key).map((key, gap) => this.drawList(key, gap, reading.lists[gap]!))}
      ${drawTextArea({
        ...t(EDITOR.explanation),
        id: 'key-explanation',
        rows: 2,
        hint: draft.isHtml ? t(KEY_FORM.isHtml) : null,
        value: draft.explanation,
        change: (explanation) => this.change({ explanation }),
      })}
      <chalk-editor-doubts .reading=${reading.explanation}></chalk-editor-doubts>
      ${refusal ? html`<p class="caution" role="alert" tabindex="-1">${refusal}</p>` : nothing}
      <div class="buttons">
        <button
          class=${this.isSubmitted ? '' : 'primary'}
          data-place=${actions.place}
          @click=${this.submit}
        >
          ${t(KEY_FORM.preview)}
        </button>
        <button @click=${actions.cancel}>${t(EDITOR.cancel)}</button>
      </div>
    </div>`;
  }
}

define('chalk-key-form', KeyForm);
