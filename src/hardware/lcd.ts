import { css, html } from 'lit';
import type { Translator } from '../engine/translator.js';
import { COLUMNS, type Lines } from './protocol.js';
import { KIT } from './wording.js';

/** The LCD is drawn a cell at a time, and read out as plain words. `isLive` announces each change. */
export function drawLcd(lines: Lines, isLive: boolean, t: Translator) {
  const cells = lines.flatMap((line) => [...line.padEnd(COLUMNS)]);
  return html`<div class="lcd" part="lcd" role="group" aria-label=${t(KIT.lcd)}>
    <div class="cells" aria-hidden="true">${cells.map((cell) => html`<span>${cell}</span>`)}</div>
    <p class="unseen" aria-live=${isLive ? 'polite' : 'off'} aria-atomic="true">
      ${lines.map((line) => line.trim()).join(' ')}
    </p>
  </div>`;
}

export const kitStyles = css`
  :host {
    max-inline-size: 26rem;
  }
  .frame {
    font-size: clamp(15px, 4cqi, 20px);
  }
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.7em;
  }
  .lcd {
    position: relative;
    padding: 0.4em;
    border: 0.35em solid #1e2b30;
    border-radius: 0.4em;
    background: #a9cf4f;
    color: #14260a;
    forced-color-adjust: none;
  }
  .cells {
    display: grid;
    grid-template-columns: repeat(16, minmax(0, 1fr));
    gap: 0.12em 0.08em;
    direction: ltr;
    font:
      700 6.2cqi/1.45 ui-monospace,
      Consolas,
      monospace;
    text-align: center;
    white-space: pre;
  }
  .cells span {
    background: #9cc344;
  }
`;
