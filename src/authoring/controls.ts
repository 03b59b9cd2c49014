// The fields that a teacher's forms are made of.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  id: string;
  label: string;
  hint?: string | TemplateResult | null;
  placeholder?: string;
  /** What is wrong with the value. It is shown in place of the hint. */
  problem?: string;
  value: string;
  change(value: string): void;
}

const valueIn = ({ target }: Event) => (target as HTMLInputElement).value;

function drawLabelled({ id, label, hint, problem }: Field, control: unknown, isWide = false) {
  return html`<div class="field ${isWide ? 'wide' : ''}">
    <label for=${id}>${label}</label>
    ${control}
    <p id="${id}-note" class="hint ${problem ? 'wrong' : 'soft'}" aria-live="polite">
      ${problem ?? hint}
    </p>
  </div>`;
}

/** Numbers are typed as text, so that a comma is read and a mistake can be quoted. */
export function drawTextField(field: Field & { isNumber?: boolean; isSecret?: boolean }) {
  const { id, value, placeholder, problem, isNumber, isSecret, change } = field;
  const input = html`<input
    id=${id}
    type=${isSecret ? 'password' : nothing}
    dir="auto"
    autocomplete="off"
    inputmode=${isNumber ? 'decimal' : nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${!!problem}
    aria-describedby="${id}-note"
    .value=${live(value)}
    @input=${(event: Event) => change(valueIn(event))}
  />`;
  return drawLabelled(field, input);
}

/** Its value is like `2030-01-31T16:00`, and is empty while any part is missing. */
export function drawDateTimeField(field: Field) {
  const { id, value, problem, change } = field;
  const input = html`<input
    id=${id}
    type="datetime-local"
    max="2999-12-31T23:59"
    aria-invalid=${!!problem}
    aria-describedby="${id}-note"
    .value=${live(value)}
    @input=${(event: Event) => change(valueIn(event))}
  />`;
  return drawLabelled(field, input);
}

interface TextAreaField extends Field {
  rows: number;
  isCode?: boolean;
  change(value: string, caret?: number): void;
}

const MOST_ROWS = 12;
/** Each matches about as much as fits one row of a text area. */
const ROW = { ofText: /.{1,50}|^$/gm, ofCode: /.{1,40}|^$/gm };

/** Gives enough rows to read a long text without scrolling it. */
export const rowsFor = (text: string, least: number, isCode = false) =>
  Math.max(least, Math.min(MOST_ROWS, text.match(isCode ? ROW.ofCode : ROW.ofText)!.length));

export function drawTextArea(field: TextAreaField) {
  const { id, value, placeholder, problem, rows, isCode, change } = field;
  const onInput = ({ target }: Event) => {
    const { value, selectionEnd } = target as HTMLTextAreaElement;
    change(value, selectionEnd);
  };
  const area = html`<textarea
    id=${id}
    dir="auto"
    class=${isCode ? 'code' : nothing}
    rows=${rows}
    spellcheck=${!isCode}
    autocapitalize=${isCode ? 'off' : nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${!!problem}
    aria-describedby="${id}-note"
    .value=${live(value)}
    @input=${onInput}
  ></textarea>`;
  return drawLabelled(field, area, true);
}

export type SelectOption = [value: string, label: string];

export interface OptionGroup {
  label: string;
  options: SelectOption[];
}

/** Any `groups` come after the other options, each under its label. */
export function drawSelect(field: Field & { options: SelectOption[]; groups?: OptionGroup[] }) {
  const { id, value, options, groups = [], change } = field;
  const drawOption = ([each, label]: SelectOption) =>
    html`<option value=${each} .selected=${live(each === value)}>${label}</option>`;
  const drawGroup = (group: OptionGroup) =>
    html`<optgroup label=${group.label}>${group.options.map(drawOption)}</optgroup>`;
  const select = html`<select
    id=${id}
    aria-describedby="${id}-note"
    @change=${(event: Event) => change(valueIn(event))}
  >
    ${options.map(drawOption)} ${groups.map(drawGroup)}
  </select>`;
  return drawLabelled(field, select);
}

export const drawCheckbox = (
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

/** With `accept` it takes one file of those types, and without it any number of any type. */
export function drawFilePicker(label: string, onFiles: (files: File[]) => void, accept?: string) {
  const onPick = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files?.length) onFiles([...input.files]);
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

export interface RadioCard {
  value: string;
  title: string | TemplateResult;
  note?: string;
  picture?: unknown;
}

interface RadioCards {
  name: string;
  legend: string;
  look: 'pictures' | 'chips' | 'rows';
  chosen: string;
  cards: RadioCard[];
  choose(value: string): void;
}

export const drawRadioCards = ({ name, legend, look, chosen, cards, choose }: RadioCards) =>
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
