// The panel beside the map: the buttons, the players and the log.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { EscapeAction, EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView, SurvivorView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { seatMark } from '../../../ui/icons.js';
import { drawNextButton, type NextStep } from '../../../ui/play/next-button.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import type { EscapeScene } from '../scene.js';
import { describeOpening, narrate } from './narration.js';
import { SCREEN } from './wording.js';

function labelOf(
  action: EscapeAction,
  { survivors, actor, phase, isFinalRound }: EscapeView,
  t: Translator,
): string {
  const { food, water } = survivors[actor]!;
  if (action.type === 'roll' && (food || water))
    return t(SCREEN.rations, { ration: Number(!food) });
  if (action.type === 'continue' || action.type === 'answer') return t(ASKING.continue);
  if (isFinalRound) return t(ASKING.nextQuestion);
  if (action.type !== 'battle')
    return t(action.type === 'move' ? SCREEN.pick : SCREEN[action.type]);
  return phase.is === 'ambush'
    ? t(SCREEN.fight)
    : t(SCREEN.battle, { name: survivors[action.rival]!.name });
}

/**
 * Whether someone at this screen has just declined a battle, and the next person is being asked.
 */
function isPassedOn({ view, seat }: EscapeScene): boolean {
  const { phase, log, survivors, actor } = view;
  const last = log.at(-1);
  if (seat !== undefined || phase.is !== 'challenge' || last?.type !== 'decline') return false;
  return !survivors[last.player]!.computer && !survivors[actor]!.computer;
}

const drawButton = ({ label, press }: NextStep, resting: boolean, isMain = false) =>
  html`<button
    class=${isMain ? 'primary next' : nothing}
    part=${isMain ? 'button' : nothing}
    aria-disabled=${resting || nothing}
    @click=${() => {
      if (!resting) press();
    }}
  >
    ${label}
  </button>`;

/**
 * The group takes the focus in place of a button, so that the last player's Enter decides nothing.
 */
function drawPassedOn(
  { t, view: { actor, survivors }, resting }: EscapeScene,
  buttons: NextStep[],
) {
  return keyed(
    actor,
    html`<div class="buttons choices" role="group" aria-labelledby="asked" tabindex="-1" data-focus>
      <p id="asked">${seatMark(actor)}${t(SCREEN.choiceOf, { name: survivors[actor]!.name })}</p>
      ${buttons.map((button, at) => drawButton(button, resting, at === 0))}
    </div>`,
  );
}

/** While a square is to be picked there is no main button, and the map takes the focus. */
export function drawActions(scene: EscapeScene) {
  const { t, view, actions, resting, send } = scene;
  const buttons = actions
    .filter(({ type }) => type !== 'move')
    .map((action) => ({ label: labelOf(action, view, t), press: () => send(action) }));
  if (buttons.length && isPassedOn(scene)) return drawPassedOn(scene, buttons);
  const isPicking = actions.some(({ type }) => type === 'move');
  const next = resting ? undefined : buttons[0];
  const main = isPicking
    ? html`<p class="pick">${t(SCREEN.pick)}</p>`
    : drawNextButton(next, view.survivors[view.actor]!.computer, t);
  return html`<div class="buttons choices">
    ${main} ${buttons.slice(isPicking ? 0 : 1).map((button) => drawButton(button, resting))}
  </div>`;
}

function drawSurvivor(survivor: SurvivorView, seat: number, actor: number, t: Translator) {
  const { name, stepsLeft } = survivor;
  return html`<li aria-current=${seat === actor}>
    ${seatMark(seat)} <bdi>${name}</bdi>
    <chalk-holdings class="holdings" .survivor=${survivor}></chalk-holdings>
    <small>${t(SCREEN.toGo, { steps: stepsLeft })}</small>
  </li>`;
}

export const drawSurvivors = ({ survivors, actor }: EscapeView, t: Translator) =>
  html`<ul class="survivors" part="players">
    ${survivors.map((survivor, seat) => drawSurvivor(survivor, seat, actor, t))}
  </ul>`;

/** Draws an entry for each turn, with the newest first. */
export function drawLog(view: EscapeView, t: Translator) {
  const entries = () => {
    const turns: EscapeHappening[][] = [[]];
    for (const happening of view.log) {
      if (happening.type === 'turn') turns.push([]);
      else turns.at(-1)!.push(happening);
    }
    const texts = turns.map((turn) =>
      turn.map((happening) => narrate(happening, view, t)).join(' '),
    );
    // The entries are nested, so that Lit adds a new one at the top without rewriting the others.
    return [describeOpening(view, t), ...texts].reduceRight<unknown>(
      (later, words) => [later, words ? html`<li>${words}</li>` : null],
      null,
    );
  };
  return html`<div class="log" part="log" role="region" tabindex="0" aria-label=${t(SCREEN.log)}>
    <ul>
      ${guard([view], entries)}
    </ul>
  </div>`;
}
