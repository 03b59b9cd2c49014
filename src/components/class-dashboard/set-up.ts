// The dashboard's first screen, on which a teacher designs a game and opens a class for it. It
// also designs an open class's next game.
import { html } from 'lit';
import { drawSelect } from '../../authoring/controls.js';
import {
  drawDesignSteps,
  drawLeftOut,
  drawStep,
  type DesignContext,
} from '../../authoring/steps.js';
import { gameOf } from '../../games/index.js';
import { isSprinting } from '../../packaging/project.js';
import type { Classroom } from './classroom.js';
import type { ScreenState } from './screen-state.js';
import { tableSizeOptions } from './table-sizes.js';
import { CONTROLS, DASHBOARD, SIZES } from './wording.js';

/** Each device decides these settings for itself, or the room does. */
const NOT_FOR_A_CLASS = ['players', 'autostart', 'muted', 'lang'];

export function drawSetUp(
  context: DesignContext & { isOpen: boolean },
  classroom: Pick<Classroom, 'isBusy' | 'open' | 'overview'>,
  screen: ScreenState,
) {
  const { t, draft, form } = context;
  const { seating, options, features } = gameOf(draft.design.game);
  const { most } = seating;
  const usualSize = features.solo ? 1 : most;
  const fixed = Object.keys(options).filter((name) => options[name]!.inRooms !== undefined);
  const isSprint = isSprinting(draft.design);
  // In a sprint the class is company enough.
  const without = [...NOT_FOR_A_CLASS, ...fixed, ...(isSprint ? ['computers'] : [])];
  const steps = drawDesignSteps(context, { without, isClass: true });
  const isNext = !!classroom.overview;
  const action = isNext ? DASHBOARD.useForClass : DASHBOARD.open;
  const sizes = html`<div class="fields">
    <div class="wide">
      ${drawSelect({
        id: 'size',
        label: t(SIZES.label),
        options: tableSizeOptions(isSprint ? undefined : form, most, t),
        value: String(Math.min(screen.tableSize ?? usualSize, most)),
        change: (size) => screen.change({ tableSize: Number(size) }),
      })}
    </div>
  </div>`;
  const lastStep = html`${isSprint && form?.sharesTrack ? null : sizes}
    <p class="soft hint">${t(isNext ? DASHBOARD.sameCode : DASHBOARD.privacy)}</p>
    ${drawLeftOut(context)}
    <div class="buttons">
      <button class="primary" part="button" @click=${() => classroom.open()}>
        ${t(classroom.isBusy ? DASHBOARD.opening : action)}
      </button>
      ${isNext ? html`<button @click=${() => screen.change({ isPlanning: false })}>${t(CONTROLS.cancel)}</button>` : null}
    </div>`;
  return html`<div class="planning" ?inert=${!context.isOpen}>
    ${steps}
    ${drawStep(steps.length + 1, t(isNext ? DASHBOARD.nextStep : DASHBOARD.openStep), lastStep)}
  </div>`;
}
