// One player's part of the screen: their board, counters and buttons. A race shows two of these.
import { html, nothing } from 'lit';
import { sideOf } from '../../../engine/tile-puzzle/board.js';
import { timeTaken, type TilePuzzleAction } from '../../../engine/tile-puzzle/state.js';
import { isRace } from '../../../engine/tile-puzzle/view.js';
import { icon, seatMark, type IconName } from '../../../ui/icons.js';
import { drawCover } from '../art/tiles.js';
import type { PuzzleScene } from '../scene.js';
import './board.js';
import { askToGiveUp } from './confirmations.js';
import type { Push } from './gestures.js';
import { SCREEN } from './wording.js';

const offered = ({ actions }: PuzzleScene, type: TilePuzzleAction['type'], player: number) =>
  actions.find((action) => action.type === type && action.player === player);

/** The seats that are played on this device. */
export const seatsHere = ({ next, isRemote, seat }: PuzzleScene) =>
  next.attempts.flatMap(({ computer }, each) =>
    computer || (isRemote && each !== seat) ? [] : each,
  );

const RIGHT_HAND = 1;

/** Names a player's keys. They are the arrows, unless two people are sharing the keyboard. */
export function keysOf(scene: PuzzleScene, player: number) {
  const sharesKeyboard = isRace(scene.next) && seatsHere(scene).length > 1;
  return scene.t(SCREEN.keys[sharesKeyboard ? player : RIGHT_HAND]!);
}

function drawCovered(scene: PuzzleScene, player: number) {
  const { t, next, send } = scene;
  const start = offered(scene, 'start', player);
  const placard =
    start &&
    html`<div class="placard">
      <p>${t(SCREEN.ready, { name: next.attempts[player]!.name })}</p>
      <button class="primary" part="button" data-focus @click=${() => send(start)}>
        ${t(SCREEN.start)}
      </button>
    </div>`;
  return html`${drawCover(sideOf(next.deal.board))} ${placard}`;
}

export function drawBoard(scene: PuzzleScene, player: number) {
  const { t } = scene;
  const { deal, attempts } = scene.next;
  const { name, tiles, hint, outcome } = attempts[player]!;
  const isHere = seatsHere(scene).includes(player);
  const push = ({ gap, tiles }: Push) =>
    scene.send(tiles > 1 ? { type: 'push', gap, tiles, player } : { type: 'slide', gap, player });
  const uncovered =
    tiles &&
    !scene.paused &&
    html`<chalk-tiles
        .deal=${deal}
        .tiles=${tiles}
        .hint=${hint && hint !== 'wanted' ? hint : undefined}
        .label=${attempts.length > 1 ? t(SCREEN.boardOf, { name }) : t(SCREEN.board)}
        .help=${isHere ? t(SCREEN.keysHelp, { keys: keysOf(scene, player) }) : ''}
        .push=${outcome || !isHere ? undefined : push}
      ></chalk-tiles>
      ${outcome && html`<p class="ribbon ${outcome}">${t(SCREEN.outcomes[outcome])}</p>`}`;
  return html`<div class="slot board">
    <div class="square ${outcome ?? ''}" part="board">
      ${uncovered || drawCovered(scene, player)}
    </div>
  </div>`;
}

export const drawStat = (name: string, value: unknown) =>
  html`<div>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;

export function drawStats(scene: PuzzleScene, player: number, more?: unknown, badge?: unknown) {
  const { t } = scene;
  const { limitMs, attempts } = scene.next;
  const attempt = attempts[player]!;
  const isRunning = attempt.startedAt !== null && !attempt.outcome && !scene.paused;
  const taken = () => timeTaken(attempt, scene.now());
  const reading = limitMs === null ? taken : () => limitMs - taken();
  const clock = html`<chalk-clock
    ?up=${limitMs === null}
    .reading=${reading}
    .rate=${Number(isRunning)}
  ></chalk-clock>`;
  return html`<div class="stats" part="stats">
    <p class="name">${seatMark(player)}<bdi>${attempt.name}</bdi>${badge}</p>
    <dl>
      ${drawStat(t(SCREEN.moves), attempt.moveCount ?? 0)}
      ${drawStat(t(limitMs === null ? SCREEN.time : SCREEN.timeLeft), clock)} ${more}
    </dl>
  </div>`;
}

export function drawButton(name: IconName, label: string, press?: () => void, repeats = false) {
  return html`<button
    ?data-repeats=${repeats}
    title=${label}
    aria-disabled=${press ? nothing : 'true'}
    @click=${press}
  >
    ${icon(name)}<span>${label}</span>
  </button>`;
}

export function drawTools(scene: PuzzleScene, player: number, more?: unknown) {
  const { t } = scene;
  const { hints, attempts } = scene.next;
  const button = (name: IconName, label: string, type: TilePuzzleAction['type']) => {
    const action = attempts[player]!.tiles ? offered(scene, type, player) : undefined;
    const press = () => (type === 'give-up' ? askToGiveUp(scene, player) : scene.send(action!));
    return drawButton(name, label, action && press, type === 'undo');
  };
  if (!seatsHere(scene).includes(player)) return null;
  return html`<div class="tools" role="group" aria-label=${attempts[player]!.name}>
    ${button('undo', t(SCREEN.undo), 'undo')}
    ${hints ? button('bulb', t(SCREEN.hint), 'hint') : null}
    ${button('flag', t(SCREEN.giveUp), 'give-up')} ${more}
  </div>`;
}
