// The dashboard's first screen, on which a teacher designs a game and opens a class for it.
import { html } from 'lit';
import { drawSelect } from '../../authoring/controls.js';
import {
  drawDesignSteps,
  drawLeftOut,
  drawStep,
  type DesignContext,
} from '../../authoring/steps.js';
import { gameOf } from '../../games/index.js';
import type { Classroom } from './classroom.js';
import type { ScreenState } from './screen-state.js';
import { tableSizeOptions } from './table-sizes.js';
import { DASHBOARD, SIZES } from './wording.js';

/** Each device decides these settings for itself, or the room does. */
const NOT_FOR_A_CLASS = ['players', 'autostart', 'muted', 'lang'];

export function drawSetUp(
  context: DesignContext & { isOpen: boolean },
  classroom: Pick<Classroom, 'isBusy' | 'open'>,
  screen: ScreenState,
) {
  const { t, draft, form } = context;
  const { seating, options, features } = gameOf(draft.design.game);
  const { most } = seating;
  const usualSize = features.solo ? 1 : most;
  const fixed = Object.keys(options).filter((name) => options[name]!.inRooms !== undefined);
  const steps = drawDesignSteps(context, { without: [...NOT_FOR_A_CLASS, ...fixed] });
  const lastStep = html`<div class="fields">
      <div class="wide">
        ${drawSelect({
          id: 'size',
          label: t(SIZES.label),
          options: tableSizeOptions(form, most, t),
          value: String(Math.min(screen.tableSize ?? usualSize, most)),
          change: (size) => screen.change({ tableSize: Number(size) }),
        })}
      </div>
    </div>
    <p class="soft hint">${t(DASHBOARD.privacy)}</p>
    ${drawLeftOut(context)}
    <div class="buttons">
      <button class="primary" part="button" @click=${() => classroom.open()}>
        ${t(classroom.isBusy ? DASHBOARD.opening : DASHBOARD.open)}
      </button>
    </div>`;
  return html`<div class="planning" ?inert=${!context.isOpen}>
    ${steps} ${drawStep(steps.length + 1, t(DASHBOARD.openStep), lastStep)}
  </div>`;
}
