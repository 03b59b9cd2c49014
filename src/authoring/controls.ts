// The fields that a teacher's forms are made of.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  id: string;
  label: string;
  hint?: string;
  placeholder?: string;
  problem?: string;
  value: string;
  change(value: string): void;
}

const valueIn = ({ target }: Event) => (target as HTMLInputElement).value;

function framed({ id, label, hint, problem }: Field, control: unknown, isWide = false) {
  return html`<div class="field ${isWide ? 'wide' : ''}">
    <label for=${id}>${label}</label>
    ${control}
    <p id="${id}-note" class="hint ${problem ? 'wrong' : 'soft'}" aria-live="polite">
      ${problem ?? hint}
    </p>
  </div>`;
}

/** Numbers are typed as text, so that a comma is read and a mistake can be quoted. */
export function drawText(field: Field & { isNumber?: boolean }) {
  const { id, value, placeholder, problem, isNumber, change } = field;
  const input = html`<input
    id=${id}
    dir="auto"
    autocomplete="off"
    inputmode=${isNumber ? 'decimal' : nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${!!problem}
    aria-describedby="${id}-note"
    .value=${live(value)}
    @input=${(event: Event) => change(valueIn(event))}
  />`;
  return framed(field, input);
}

interface Lines extends Field {
  rows: number;
  isCode?: boolean;
  change(value: string, caret?: number): void;
}

export function drawLines(field: Lines) {
  const { id, value, placeholder, problem, rows, isCode, change } = field;
  const area = html`<textarea
    id=${id}
    dir="auto"
    class=${isCode ? 'code' : nothing}
    rows=${rows}
    spellcheck=${!isCode}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${!!problem}
    aria-describedby="${id}-note"
    .value=${live(value)}
    @input=${(event: Event) => change(valueIn(event), (event.target as HTMLTextAreaElement).selectionEnd)}
  ></textarea>`;
  return framed(field, area, true);
}

export function drawSelect(field: Field & { options: [value: string, label: string][] }) {
  const { id, value, options, change } = field;
  const select = html`<select
    id=${id}
    aria-describedby="${id}-note"
    @change=${(event: Event) => change(valueIn(event))}
  >
    ${options.map(
      ([each, label]) =>
        html`<option value=${each} .selected=${live(each === value)}>${label}</option>`,
    )}
  </select>`;
  return framed(field, select);
}

export const drawTick = (
  label: unknown,
  isOn: boolean | 'partly',
  change: (isOn: boolean) => void,
) =>
  html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(isOn === true)}
      .indeterminate=${live(isOn === 'partly')}
      @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}
    />
    <span>${label}</span>
  </label>`;

export function drawFilePicker(label: string, take: (files: File[]) => void, accept?: string) {
  const onPick = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) take([...input.files]);
    // The same file can then be picked again, once it has been corrected.
    input.value = '';
  };
  return html`<label class="file">
    <input
      type="file"
      class="unseen"
      accept=${accept ?? nothing}
      ?multiple=${!accept}
      @change=${onPick}
    />${label}
  </label>`;
}

interface Cards {
  name: string;
  legend: string;
  look: 'pictures' | 'chips' | 'rows';
  chosen: string;
  cards: { value: string; title: string; note?: string; picture?: unknown }[];
  choose(value: string): void;
}

export const drawCards = ({ name, legend, look, chosen, cards, choose }: Cards) =>
  html`<fieldset class="cards ${look}">
    <legend class=${look === 'pictures' ? 'unseen' : nothing}>${legend}</legend>
    ${cards.map(
      ({ value, title, note, picture }) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            value=${value}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />
          ${picture && html`<span class="cover">${picture}</span>`}
          <span><b>${title}</b> ${note && html`<small class="soft">${note}</small>`}</span>
        </label>`,
    )}
  </fieldset>`;
