// The wrong answers that a pupil is likely to type, each with what is then said.
import { html } from 'lit';
import type { TypedMistake } from '../banks/form-markings.js';
import { icon } from '../ui/icons.js';
import { drawTextArea, drawTextField, rowsFor } from './controls.js';
import { FEEDBACK } from './editor-wording.js';
import { markingsWith, type OpenForm } from './open-form.js';

function setMistakes({ form, change }: OpenForm, gap: number, mistakes: TypedMistake[]): void {
  const marking = { ...form.markings?.[gap], mistakes, dropsMistakes: undefined };
  change({ markings: markingsWith(form, gap, marking) });
}

const mistakesOf = ({ form }: OpenForm, gap: number) => form.markings?.[gap]?.mistakes ?? [];

function drawAddMistake(open: OpenForm, gap: number) {
  const mistakes = mistakesOf(open, gap);
  const add = () => {
    setMistakes(open, gap, [...mistakes, { text: '', feedback: '' }]);
    void open.focus.moveTo(`#mistake-${gap}-${mistakes.length}`);
  };
  return html`<div class="buttons quiet">
    <button id="add-mistake-${gap}" @click=${add}>${open.t(FEEDBACK.addMistake)}</button>
  </div>`;
}

export function drawMistakes(open: OpenForm, gap: number) {
  const { t, focus } = open;
  const mistakes = mistakesOf(open, gap);
  const drawMistake = (mistake: TypedMistake, at: number) => {
    const number = { number: at + 1 };
    const change = (part: Partial<TypedMistake>) =>
      setMistakes(
        open,
        gap,
        mistakes.map((each) => (each === mistake ? { ...each, ...part } : each)),
      );
    const remove = () => {
      setMistakes(
        open,
        gap,
        mistakes.filter((each) => each !== mistake),
      );
      void focus.moveTo(`#add-mistake-${gap}`);
    };
    return html`<div class="typed-mistake">
      ${drawTextField({
        id: `mistake-${gap}-${at}`,
        label: t(FEEDBACK.mistake, number),
        placeholder: t(FEEDBACK.mistakePlaceholder),
        value: mistake.text,
        change: (text) => change({ text }),
      })}
      <button class="plain" aria-label=${t(FEEDBACK.removeMistake, number)} @click=${remove}>
        ${icon('cross')}
      </button>
      ${drawTextArea({
        id: `mistake-feedback-${gap}-${at}`,
        label: t(FEEDBACK.said, number),
        rows: rowsFor(mistake.feedback, 1),
        value: mistake.feedback,
        change: (feedback) => change({ feedback }),
      })}
    </div>`;
  };
  return html`${mistakes.map(drawMistake)} ${drawAddMistake(open, gap)}`;
}
