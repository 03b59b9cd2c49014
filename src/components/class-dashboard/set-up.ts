import { html } from 'lit';
import { drawSelect } from '../../authoring/controls.js';
import { drawDesign, drawLeftOut, drawStep } from '../../authoring/steps.js';
import type { Workbench } from '../../authoring/workbench.js';
import type { Translator } from '../../engine/translator.js';
import type { GameForm } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import type { Classroom } from './classroom.js';
import { DASHBOARD, SIZES } from './wording.js';

/** Each device decides these for itself, or the room does. */
const NOT_FOR_A_CLASS = ['players', 'autostart', 'muted', 'lang'];

export const sizeOptions = (
  form: GameForm | undefined,
  most: number,
  t: Translator,
): [string, string][] =>
  Array.from({ length: most }, (_, at) => [
    String(at + 1),
    at ? t(SIZES.table, { count: at + 1 }) : (t(form?.alone) ?? ''),
  ]);

export function drawSetUp(bench: Workbench, classroom: Classroom) {
  const { t } = bench;
  const { game } = bench.work;
  const { seating, options, features } = gameOf(game);
  const { most } = seating;
  const usual = features.solo ? 1 : most;
  const fixed = Object.keys(options).filter((name) => options[name]!.inRooms !== undefined);
  const steps = drawDesign(bench, { without: [...NOT_FOR_A_CLASS, ...fixed] });
  const last = html`<div class="fields">
      <div class="wide">
        ${drawSelect({
          ...{ id: 'size', label: t(SIZES.label), options: sizeOptions(bench.form, most, t) },
          value: String(Math.min(classroom.size ?? usual, most)),
          change: (size) => classroom.change({ size: Number(size) }),
        })}
      </div>
    </div>
    <p class="soft hint">${t(DASHBOARD.privacy)}</p>
    ${drawLeftOut(bench)}
    <div class="buttons">
      <button class="primary" part="button" @click=${() => classroom.open()}>
        ${t(classroom.isBusy ? DASHBOARD.opening : DASHBOARD.open)}
      </button>
    </div>`;
  return html`<div class="planning" ?inert=${!bench.isOpen}>
    ${steps} ${drawStep(steps.length + 1, t(DASHBOARD.openStep), last)}
  </div>`;
}
