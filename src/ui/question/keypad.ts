import { html, nothing } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { icon } from '../icons.js';
import { QUESTION } from './wording.js';

const ERASE = '\b';
const ROWS = ['789-/()', '456+xy=', `1230.,${ERASE}`];
const KEYS = ROWS.join('');
/** A teacher's number has no use for letters, but may be wanted in standard form or as a mixed number. */
const KEYS_WITH_POWERS = KEYS.replace('xy=', '×^ ');

function faceOf(key: string) {
  if (key === ERASE) return icon('erase');
  if (key === ' ') return html`<span class="space-key"></span>`;
  return /[xy]/.test(key) ? html`<i>${key}</i>` : key.replace('-', '−');
}

function press(field: HTMLInputElement, key: string): void {
  const start = field.selectionStart ?? 0;
  const end = field.selectionEnd ?? 0;
  if (key === ERASE) field.setRangeText('', start === end ? Math.max(0, start - 1) : start, end);
  else field.setRangeText(key, start, end, 'end');
  field.dispatchEvent(new Event('input'));
}

/**
 * Draws keys that type into a field. A phone's own keyboard would cover the graph, and its number
 * pad may have no minus.
 */
export function drawKeypad(field: () => HTMLInputElement, t: Translator, hasPowers: boolean) {
  const names: Record<string, string> = {
    ...t(QUESTION.keyNames),
    [ERASE]: t(QUESTION.erase),
    ' ': t(QUESTION.space),
  };
  const keepCaret = (event: Event) => event.preventDefault();
  return html`<div
    class="keypad"
    role="group"
    aria-label=${t(QUESTION.keypad)}
    @mousedown=${keepCaret}
  >
    ${[...(hasPowers ? KEYS_WITH_POWERS : KEYS)].map(
      (key) =>
        html`<button
          data-repeats
          tabindex="-1"
          class=${/\d/.test(key) ? nothing : 'sign'}
          aria-label=${names[key] ?? nothing}
          @click=${() => press(field(), key)}
        >
          ${faceOf(key)}
        </button>`,
    )}
  </div>`;
}
