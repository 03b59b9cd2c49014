// The controls for a question's choices, and for the gaps in its prompt.
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_TEXT } from '../../engine/questions/marking/tidy.js';
import { BLANK, plainText, type Prose } from '../../engine/questions/prose.js';
import type { Posed, Unit } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { drawProse } from './prose.js';
import { readable } from './readable.js';
import { QUESTION } from './wording.js';

/** Choices of up to this many characters fit two to a row beside a picture. */
const SHORT_CHOICE = 16;

export function drawChoices(
  { choices, several }: Posed,
  lang: string | undefined,
  picked: number[],
  pick: (picks: number[]) => void,
) {
  const areShort = choices!.every((choice) => plainText(choice).length <= SHORT_CHOICE);
  const onChange = ({ currentTarget }: Event) => {
    const inputs = [...(currentTarget as Element).querySelectorAll('input')];
    pick(inputs.flatMap(({ checked }, at) => (checked ? at : [])));
  };
  return html`<div
    class="options ${areShort ? 'short' : ''}"
    lang=${lang ?? nothing}
    role=${several ? 'group' : 'radiogroup'}
    aria-labelledby="spoken-question"
    @change=${onChange}
  >
    ${choices!.map(
      (choice, at) =>
        html`<label part="choice">
          <input
            type=${several ? 'checkbox' : 'radio'}
            name="option"
            .checked=${live(picked.includes(at))}
            aria-label=${readable(choice) || nothing}
            ?data-focus=${!at}
          />
          <span class="prose" dir="auto">${drawProse(choice)}</span>
        </label>`,
    )}
  </div>`;
}

/** The field is the same element whether or not it has a unit, so that it keeps the focus. */
export function withUnit(field: unknown, unit?: Unit | null) {
  const shown = unit && html`<span class="unit" dir="ltr" aria-hidden="true">${unit.name}</span>`;
  return html`${unit?.isBefore ? shown : null}${field}${unit?.isBefore ? null : shown}`;
}

export const labelWithUnit = (label: string, unit: Unit | null | undefined, t: Translator) =>
  unit ? t(QUESTION.inUnit, { label, unit: unit.name }) : label;

const LEAD_WORDS = 5;

/** Tab goes from gap to gap and skips the prompt, so a gap's label repeats the words before it. */
function gapLabel({ prompt, gaps }: Posed, at: number, t: Translator): string {
  const leads = readable(prompt).split(BLANK).slice(0, -1);
  // A teacher's own underscores would put the count out.
  const lead = leads.length === gaps!.length ? leads[at]! : '';
  const words = lead.trim().split(' ').slice(-LEAD_WORDS).join(' ');
  return t(words ? QUESTION.gapAfter : QUESTION.gap, { number: at + 1, words });
}

export function drawGap(
  question: Posed,
  at: number,
  entry: string,
  enter: (text: string) => void,
  t: Translator,
) {
  const choices = question.gaps![at];
  const onInput = ({ target }: Event) => enter((target as HTMLInputElement).value);
  const unit = question.units?.[at];
  const label = labelWithUnit(gapLabel(question, at, t), unit, t);
  const described = at ? '' : 'spoken-question';
  if (choices) {
    const drawOption = (choice: Prose) =>
      html`<option value=${plainText(choice)} ?selected=${plainText(choice) === entry}>
        ${readable(choice)}
      </option>`;
    return html`<select
      class="gap"
      aria-label=${label}
      aria-describedby=${described}
      ?data-focus=${!at}
      @input=${onInput}
      @change=${onInput}
    >
      <option value="">…</option>
      ${choices.map(drawOption)}
    </select>`;
  }
  const field = html`<input
    class="gap"
    dir="auto"
    aria-label=${label}
    aria-describedby=${described}
    ?data-focus=${!at}
    maxlength=${LONGEST_TEXT}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${live(entry)}
    @input=${onInput}
  />`;
  return withUnit(field, unit);
}

export const inputStyles = css`
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    grid-auto-rows: max-content;
    gap: 0.35em;
  }
  .with-figure .options.short {
    grid-template-columns: repeat(auto-fit, minmax(max(8.5em, 40%), 1fr));
  }
  .options label {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-block-size: 2.6em;
    padding: 0.3em 0.6em;
    border: 0.08em solid var(--soft);
    border-radius: 0.55em;
    background: var(--raised);
    cursor: pointer;
  }
  .options label:has(:checked) {
    border-color: var(--blue);
    box-shadow: inset 0 0 0 0.12em var(--blue);
  }
  .options input {
    flex: none;
    inline-size: 1.2em;
    min-block-size: 1.2em;
    margin: 0;
    accent-color: var(--blue);
  }
  .options img {
    max-block-size: 6em;
  }
  .gap {
    max-inline-size: calc(100% - 0.6em);
    min-block-size: 1.9em;
    margin: 0.25em 0.3em;
    padding-inline: 0.4em;
    font-size: max(0.85em, 16px);
    font-weight: 400;
  }
  .entry .unit {
    align-self: center;
    max-inline-size: 35%;
    font-size: 1.15em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .space-key {
    display: inline-block;
    inline-size: 1em;
    block-size: 0.35em;
    border: 0.12em solid;
    border-block-start: none;
  }
  input.gap {
    inline-size: 7em;
  }
`;
