// The answers in the question editor: one list, or one for each gap.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Option } from '../banks/collector.js';
import { listsOf } from '../engine/questions/lists.js';
import {
  gapsIn,
  isDealtForm,
  isFilled,
  isTemplateForm,
  type ListMarking,
} from '../banks/editing.js';
import { afterAnswersEdited } from '../banks/form-markings.js';
import { withoutList } from '../banks/gaps.js';
import { isTyped } from '../banks/read-answers.js';
import { icon } from '../ui/icons.js';
import { drawCheckbox, drawTextArea, rowsFor } from './controls.js';
import type { BankQuestion } from './draft.js';
import './editor-marking.js';
import { drawMistakes } from './editor-mistakes.js';
import { FEEDBACK, MARKING_FIELDS } from './editor-wording.js';
import { markingsWith, type OpenForm } from './open-form.js';
import { EDITOR } from './wording.js';

function drawMarking({ form, change }: OpenForm, gap: number, question?: BankQuestion) {
  const key = question && listsOf(question.key)[gap];
  return html`<chalk-marking
    .question=${key && { ...question, key }}
    .isSample=${isDealtForm(form)}
    .isTyped=${isTyped(form.answers[gap]!)}
    .listsMistakes=${false}
    .marking=${form.markings?.[gap] ?? {}}
    .list=${gap}
    .change=${(marking: ListMarking) => change({ markings: markingsWith(form, gap, marking) })}
  ></chalk-marking>`;
}

/**
 * Draws the answers for one gap. A question with no gaps has one list, at 0. `question` is what the
 * form holds, or a sample of that.
 */
export function drawAnswers(open: OpenForm, gap: number, question?: BankQuestion) {
  const { t, focus, form, change } = open;
  const { answers } = form;
  const options = answers[gap]!;
  const marking = form.markings?.[gap];
  const setOptions = (next: Option[]) =>
    change({
      answers: answers.map((each, at) => (at === gap ? next : each)),
      ...(marking && {
        markings: markingsWith(form, gap, afterAnswersEdited(marking, isTemplateForm(form))),
      }),
    });
  const changeOption = (option: Option, part: Partial<Option>) =>
    setOptions(options.map((each) => (each === option ? { ...each, ...part } : each)));
  const focusLast = () => focus.moveTo(`#answers-${gap} li:last-child > input`);
  const wrongs = isTyped(options) ? [] : options.filter(({ isRight }) => !isRight);
  const hasFeedback = wrongs.some(({ feedback }) => feedback !== undefined);
  const drawFeedback = (option: Option, at: number) =>
    !hasFeedback || option.isRight
      ? null
      : drawTextArea({
          id: `feedback-${gap}-${at}`,
          label: t(MARKING_FIELDS.feedback, { number: at + 1 }),
          rows: rowsFor(option.feedback ?? '', 1),
          value: option.feedback ?? '',
          change: (feedback) => changeOption(option, { feedback }),
        });
  const drawOption = (option: Option, at: number) => {
    const number = { number: at + 1 };
    const rightLabel = html`${t(EDITOR.right)}<span class="unseen"
        >: ${t(EDITOR.answer, number)}</span
      >`;
    const remove = () => {
      setOptions(options.filter((each) => each !== option));
      void focusLast();
    };
    return html`<li>
      <input
        dir="auto"
        autocomplete="off"
        aria-label=${t(EDITOR.answer, number)}
        .value=${live(option.text)}
        @input=${({ target }: Event) => changeOption(option, { text: (target as HTMLInputElement).value })}
      />
      ${drawCheckbox(rightLabel, option.isRight, (isRight) => changeOption(option, { isRight }))}
      ${
        options.length > 1
          ? html`<button class="plain" aria-label=${t(EDITOR.remove, number)} @click=${remove}>
              ${icon('cross')}
            </button>`
          : null
      }
      ${drawFeedback(option, at)}
    </li>`;
  };
  const add = () => {
    setOptions([...options, { text: '', isRight: false }]);
    void focusLast();
  };
  const addFeedback = () => {
    changeOption(wrongs[0]!, { feedback: '' });
    void focus.moveTo(`#answers-${gap} textarea`);
  };
  const offerOfFeedback = html`<div class="buttons quiet">
    <button @click=${addFeedback}>${t(FEEDBACK.addToChoices)}</button>
  </div>`;
  const removeList = () => {
    change(withoutList(form, gap));
    void focus.moveTo('#prompt');
  };
  // A typed “true” becomes a choice, and points are placed on a grid.
  const kind = question && listsOf(question.key)[gap]?.kind;
  const takesMistakes = isTyped(options) && kind !== 'choice' && kind !== 'drag';
  const hasNoGap = gap > 0 && gap >= gapsIn(form.prompt);
  return html`<fieldset id="answers-${gap}" class="answers">
    <legend>${answers.length > 1 ? t(EDITOR.gap, { number: gap + 1 }) : t(EDITOR.answers)}</legend>
    ${gap ? null : html`<p class="soft hint">${t(EDITOR.answersHint)}</p>`}
    ${hasNoGap ? html`<p class="wrong hint">${t(EDITOR.noGap)}</p>` : null}
    <ul>
      ${options.map(drawOption)}
    </ul>
    <div class="buttons">
      <button @click=${add}>${icon('plus')}${t(EDITOR.add)}</button>
      ${hasNoGap ? html`<button @click=${removeList}>${t(EDITOR.removeList)}</button>` : null}
    </div>
    ${drawMarking(open, gap, question)} ${takesMistakes ? drawMistakes(open, gap) : null}
    ${isFilled(wrongs) && !hasFeedback ? offerOfFeedback : null}
  </fieldset>`;
}
