// The dashboard's first screen, on which a teacher designs a game and opens a class for it. It
// also designs an open class's next game.
import { html } from 'lit';
import {
  drawDesignSteps,
  drawLeftOut,
  drawStep,
  type DesignContext,
} from '../../authoring/steps.js';
import { gameOf } from '../../games/index.js';
import { isSprinting, type Project } from '../../packaging/project.js';
import type { Classroom } from './classroom.js';
import type { ScreenState } from './screen-state.js';
import { drawTableSize } from './table-size-field.js';
import { CONTROLS, DASHBOARD } from './wording.js';

/** Each device decides these settings for itself, or the room does. */
const NOT_FOR_A_CLASS = ['players', 'autostart', 'muted'];

/** Names the settings that a teacher is not offered for a class's game. */
export function settingsNotForAClass(project: Pick<Project, 'game' | 'settings'>): string[] {
  const { options } = gameOf(project.game);
  const fixed = Object.keys(options).filter((name) => options[name]!.inRooms !== undefined);
  // In a sprint the class is company enough.
  return [...NOT_FOR_A_CLASS, ...fixed, ...(isSprinting(project) ? ['computers'] : [])];
}

export function drawSetUp(
  context: DesignContext & { isOpen: boolean },
  classroom: Pick<Classroom, 'isBusy' | 'open' | 'overview'>,
  screen: ScreenState,
) {
  const { t, draft, form } = context;
  const without = [...settingsNotForAClass(draft.design), 'lang'];
  const steps = drawDesignSteps(context, { without, isClass: true });
  const isNext = !!classroom.overview;
  const action = isNext ? DASHBOARD.useForClass : DASHBOARD.open;
  const sizes = drawTableSize({ t, form }, draft.design, screen.tableSize, (tableSize) =>
    screen.change({ tableSize }),
  );
  const lastStep = html`${sizes}
    <p class="soft hint">${t(isNext ? DASHBOARD.sameCode : DASHBOARD.privacy)}</p>
    ${drawLeftOut(context)}
    <div class="buttons">
      <button class="primary" part="button" @click=${() => classroom.open()}>
        ${t(classroom.isBusy ? DASHBOARD.opening : action)}
      </button>
      ${isNext ? html`<button @click=${() => screen.change({ planning: undefined })}>${t(CONTROLS.cancel)}</button>` : null}
    </div>`;
  return html`<div class="planning" ?inert=${!context.isOpen}>
    ${steps}
    ${drawStep(steps.length + 1, t(isNext ? DASHBOARD.nextStep : DASHBOARD.openStep), lastStep)}
  </div>`;
}
