import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { START } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import type { RacerView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { drawDie } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import { drawNextButton } from '../../../ui/play/next-button.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import type { Scene } from '../../../ui/scene.js';
import { STAGE } from './wording.js';

type Play = Scene<QuizLadder>;

function drawTurnList({ t, view, acting, send }: Play) {
  const { racers, turn, manualTurns, phase } = view;
  const canPick = manualTurns && phase === 'roll' && !acting;
  const pick = ({ target }: Event) =>
    send({ type: 'pick', player: Number((target as HTMLSelectElement).value) });
  return html`<div class="turn">
    <label for="turn">${t(STAGE.turn)}</label>
    <select id="turn" part="turn" ?disabled=${!canPick} ?data-focus=${canPick} @change=${pick}>
      ${
        manualTurns
          ? html`<option value="" disabled .selected=${live(turn === null)}>
              ${t(STAGE.pickName)}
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

function drawDice({ t, view, acting, happenings }: Play) {
  const rolling = acting ? happenings.find((each) => each.type === 'roll') : undefined;
  const dice = rolling?.dice ?? (view.dice.length ? view.dice : [5, 2].slice(0, view.diceCount));
  const isStale = !rolling && (view.phase === 'roll' || !!view.finalRound);
  return keyed(
    rolling,
    html`<div class="dice ${rolling ? 'rolling' : ''}" part="dice" aria-hidden=${isStale}>
      ${dice.map((each) => drawDie(each, t))}
    </div>`,
  );
}

function drawNext({ t, view, actions, resting, send }: Play) {
  if (view.turn === null) return null;
  const labels: Record<string, string> = {
    roll: t(STAGE.roll),
    move: t(STAGE.move),
    ask: t(view.special ? STAGE.ask[view.special.role] : ASKING.nextQuestion),
  };
  const action = resting ? undefined : actions.find(({ type }) => type in labels);
  const next = action && { label: labels[action.type]!, press: () => send(action) };
  return drawNextButton(next, view.racers[view.turn]!.computer, t);
}

function drawRacer(
  { name, square, place, right, asked }: RacerView,
  seat: number,
  turn: number | null,
  t: Translator,
) {
  const where = html`<span class="unseen">${t(STAGE.square)}</span> ${square}`;
  return html`<li aria-current=${seat === turn}>
    ${seatMark(seat)}
    <bdi>${name}</bdi>
    ${asked ? html`<small class="soft">${t(STAGE.tally, { right, asked })}</small>` : null}
    <b>${place ? t(STAGE.home) : square === START ? t(STAGE.atStart) : where}</b>
  </li>`;
}

export function drawPanel(scene: Play) {
  const { t } = scene;
  const { racers, turn } = scene.view;
  return html`${drawTurnList(scene)} ${drawDice(scene)}
    <p class="commentary" part="commentary">${scene.words}</p>
    ${drawNext(scene)}
    <ul class="racers" part="players">
      ${racers.map((racer, seat) => drawRacer(racer, seat, turn, t))}
    </ul>`;
}
