import { html } from 'lit';
import { fill } from '../../engine/phrase.js';
import { drawSelect } from '../../authoring/controls.js';
import { drawDesign, drawLeftOut, drawStep } from '../../authoring/steps.js';
import type { Workbench } from '../../authoring/workbench.js';
import type { Classroom } from './classroom.js';
import { DASHBOARD, SIZES } from './wording.js';

/** A room settles these itself, or leaves them to each device. */
const NOT_FOR_A_CLASS = ['players', 'autostart', 'muted', 'turns', 'mode', 'hints', 'lang'];

export const sizeOptions = (game: string, most: number): [string, string][] =>
  Array.from({ length: most }, (_, at) => [
    String(at + 1),
    at ? fill(SIZES.table, { count: at + 1 }) : (SIZES.alone[game] ?? ''),
  ]);

export function drawSetUp(bench: Workbench, classroom: Classroom) {
  const { game } = bench.work;
  const [usual, most] = game === 'tile-puzzle' ? [1, 2] : [4, 4];
  const steps = drawDesign(bench, { without: NOT_FOR_A_CLASS });
  const last = html`<div class="fields">
      <div class="wide">
        ${drawSelect({
          ...{ id: 'size', label: SIZES.label, options: sizeOptions(game, most) },
          value: String(Math.min(classroom.size ?? usual, most)),
          change: (size) => classroom.change({ size: Number(size) }),
        })}
      </div>
    </div>
    <p class="soft hint">${DASHBOARD.privacy}</p>
    ${drawLeftOut(bench)}
    <div class="buttons">
      <button class="primary" part="button" @click=${() => classroom.open()}>
        ${classroom.isBusy ? DASHBOARD.opening : DASHBOARD.open}
      </button>
    </div>`;
  return html`<div class="planning" ?inert=${!bench.isOpen}>
    ${steps} ${drawStep(steps.length + 1, DASHBOARD.openStep, last)}
  </div>`;
}
