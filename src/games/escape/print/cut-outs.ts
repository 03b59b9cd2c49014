// The printed page of things to cut out: tokens, markers, and numbered slips in place of dice.
import { html } from 'lit';
import { DRAWS } from '../../../engine/escape/battle.js';
import { OUTCOMES, RATIONS, ROLL, SETBACKS } from '../../../engine/escape/outcomes.js';
import type { Translator } from '../../../engine/translator.js';
import { emblem } from '../art/outcomes.js';
import { CARDS } from '../renderer/wording.js';
import { PRINT } from './wording.js';

/** Printed tokens are told apart by number and by shade of grey. */
const SHADES = ['#000', '#555', '#bbb', '#fff'];

/** These fill two rows, as a lost battle costs two turns, and missed turns add up. */
const MISS_MARKERS = 24;

/** Each range gets one slip for each number, so every draw has the odds that it has on screen. */
const SLIPS = {
  roll: ROLL,
  battle: DRAWS.plain,
  weapon: DRAWS.armed,
  chance: [1, OUTCOMES.length],
} as const;

/** Food and water have a marker for each turn that they last. */
const MARKERS = OUTCOMES.filter((outcome) => !SETBACKS.includes(outcome)).flatMap((outcome) =>
  Array.from({ length: outcome in RATIONS.steps ? RATIONS.turns : 1 }, () => outcome),
);

const drawPlayersRow = (shade: string, seat: number, t: Translator) =>
  html`<div class="cut-outs">
    <div>
      <svg class="token" viewBox="-44 -44 88 88">
        <path d="M0-40 38 0 0 40-38 0z" fill=${shade} stroke="#000" stroke-width="3" />
        <text y="13" fill=${seat > 1 ? '#000' : '#fff'}>${seat + 1}</text>
      </svg>
    </div>
    ${MARKERS.map((outcome) => html`<div>${emblem(outcome)}${t(CARDS[outcome][0])}</div>`)}
  </div>`;

function drawSlips(kind: keyof typeof SLIPS, t: Translator) {
  const [least, most] = SLIPS[kind];
  const numbers = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  // The name under a number also tells a 6 from a 9.
  return html`<div class="cut-outs slips">
    ${numbers.map((number) => html`<div><b>${number}</b> ${t(PRINT.slips[kind])}</div>`)}
  </div>`;
}

export const drawCutOuts = (t: Translator) =>
  html`<section>
    <h1>${t(PRINT.tokens)}</h1>
    <p class="caption">${t(PRINT.tokensNote)}</p>
    ${SHADES.map((shade, seat) => drawPlayersRow(shade, seat, t))}
    <p class="caption">${t(PRINT.missesNote)}</p>
    <div class="cut-outs">
      ${Array.from({ length: MISS_MARKERS }, () => html`<div>${emblem('miss')}${t(PRINT.miss)}</div>`)}
    </div>
    <p class="caption">${t(PRINT.slipsNote)}</p>
    ${(Object.keys(SLIPS) as (keyof typeof SLIPS)[]).map((each) => drawSlips(each, t))}
  </section>`;
