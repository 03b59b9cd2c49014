// The panel beside the board: whose turn it is, the dice, the commentary, the button and the
// players.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { START } from '../../../engine/quiz-ladder/board.js';
import type { RacerView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { drawDie } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import { drawNextButton } from '../../../ui/play/next-button.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import type { LadderScene } from '../scene.js';
import { SCREEN } from './wording.js';

/** The faces that the dice show before the first roll. */
const UNROLLED_DICE = [5, 2];

function drawTurnList({ t, view, acting, send }: LadderScene) {
  const { racers, turn, manualTurns, phase } = view;
  const canPick = manualTurns && phase === 'roll' && !acting;
  const pick = ({ target }: Event) =>
    send({ type: 'pick', player: Number((target as HTMLSelectElement).value) });
  return html`<div class="turn">
    <label for="turn">${t(SCREEN.turn)}</label>
    <select id="turn" part="turn" ?disabled=${!canPick} ?data-focus=${canPick} @change=${pick}>
      ${
        manualTurns
          ? html`<option value="" disabled .selected=${live(turn === null)}>
              ${t(SCREEN.pickName)}
            </option>`
          : null
      }
      ${racers.map(
        ({ name, place }, seat) =>
          html`<option value=${seat} ?disabled=${place !== null} .selected=${live(seat === turn)}>
            ${name}
          </option>`,
      )}
    </select>
  </div>`;
}

function drawDice({ t, view, acting, happenings }: LadderScene) {
  const rolling = acting ? happenings.find((each) => each.type === 'roll') : undefined;
  const lastRolled = view.dice.length ? view.dice : UNROLLED_DICE.slice(0, view.diceCount);
  const dice = rolling?.dice ?? lastRolled;
  const isStale = !rolling && (view.phase === 'roll' || !!view.finalRound);
  return keyed(
    rolling,
    html`<div class="dice ${rolling ? 'rolling' : ''}" part="dice" aria-hidden=${isStale}>
      ${dice.map((each) => drawDie(each, t))}
    </div>`,
  );
}

function drawNext({ t, view, actions, resting, send }: LadderScene) {
  if (view.turn === null) return null;
  const labels: Record<string, string> = {
    roll: t(SCREEN.roll),
    move: t(SCREEN.move),
    ask: t(view.special ? SCREEN.ask[view.special.role] : ASKING.nextQuestion),
  };
  const action = resting ? undefined : actions.find(({ type }) => type in labels);
  const next = action && { label: labels[action.type]!, press: () => send(action) };
  return drawNextButton(next, view.racers[view.turn]!.computer, t);
}

function drawPosition({ square, place }: RacerView, t: Translator) {
  if (place) return t(SCREEN.home);
  if (square === START) return t(SCREEN.atStart);
  return html`<span class="unseen">${t(SCREEN.square)}</span> ${square}`;
}

function drawRacer(racer: RacerView, seat: number, turn: number | null, t: Translator) {
  const { name, right, asked } = racer;
  return html`<li aria-current=${seat === turn}>
    ${seatMark(seat)}
    <bdi>${name}</bdi>
    ${asked ? html`<small class="soft">${t(SCREEN.tally, { right, asked })}</small>` : null}
    <b>${drawPosition(racer, t)}</b>
  </li>`;
}

export function drawPanel(scene: LadderScene) {
  const { t } = scene;
  const { racers, turn } = scene.view;
  return html`${drawTurnList(scene)} ${drawDice(scene)}
    <p class="commentary" part="commentary">${scene.words}</p>
    ${drawNext(scene)}
    <ul class="racers" part="players">
      ${racers.map((racer, seat) => drawRacer(racer, seat, turn, t))}
    </ul>`;
}
