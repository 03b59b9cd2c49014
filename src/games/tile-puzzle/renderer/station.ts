import { html, nothing } from 'lit';
import { sideOf } from '../../../engine/tile-puzzle/board.js';
import type { TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import { timeTaken, type TilePuzzleAction } from '../../../engine/tile-puzzle/state.js';
import { isRace } from '../../../engine/tile-puzzle/view.js';
import { icon, seatMark, type IconName } from '../../../ui/icons.js';
import type { Scene } from '../../../ui/scene.js';
import { drawCover } from '../art/tiles.js';
import './board.js';
import { askToGiveUp } from './confirmations.js';
import type { Push } from './touch.js';
import { STAGE } from './wording.js';

export type Play = Scene<TilePuzzle>;

const offered = ({ actions }: Play, type: TilePuzzleAction['type'], player: number) =>
  actions.find((action) => action.type === type && action.player === player);

/** The seats that are played on this device. */
export const seatsHere = ({ next, isRemote, seat }: Play) =>
  next.attempts.flatMap(({ computer }, each) =>
    computer || (isRemote && each !== seat) ? [] : each,
  );

export const keysOf = (scene: Play, player: number) =>
  scene.t(STAGE.keys[isRace(scene.next) && seatsHere(scene).length > 1 ? player : 1]!);

function drawCovered(scene: Play, player: number) {
  const { t } = scene;
  const start = offered(scene, 'start', player);
  return html`${drawCover(sideOf(scene.next.deal.board))}
  ${
    start &&
    html`<div class="placard">
      <p>${t(STAGE.ready, { name: scene.next.attempts[player]!.name })}</p>
      <button class="primary" part="button" data-focus @click=${() => scene.send(start)}>
        ${t(STAGE.start)}
      </button>
    </div>`
  }`;
}

export function drawBoard(scene: Play, player: number) {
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
        .label=${attempts.length > 1 ? t(STAGE.boardOf, { name }) : t(STAGE.board)}
        .help=${isHere ? t(STAGE.keysHelp, { keys: keysOf(scene, player) }) : ''}
        .push=${outcome || !isHere ? undefined : push}
      ></chalk-tiles>
      ${outcome && html`<p class="ribbon ${outcome}">${t(STAGE.outcomes[outcome])}</p>`}`;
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

export function drawStats(scene: Play, player: number, more?: unknown, badge?: unknown) {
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
      ${drawStat(t(STAGE.moves), attempt.moveCount ?? 0)}
      ${drawStat(t(limitMs === null ? STAGE.time : STAGE.timeLeft), clock)} ${more}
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

export function drawTools(scene: Play, player: number, more?: unknown) {
  const { t } = scene;
  const { hints, attempts } = scene.next;
  const button = (name: IconName, label: string, type: TilePuzzleAction['type']) => {
    const action = attempts[player]!.tiles ? offered(scene, type, player) : undefined;
    const press = () => (type === 'give-up' ? askToGiveUp(scene, player) : scene.send(action!));
    return drawButton(name, label, action && press, type === 'undo');
  };
  if (!seatsHere(scene).includes(player)) return null;
  return html`<div class="tools" role="group" aria-label=${attempts[player]!.name}>
    ${button('undo', t(STAGE.undo), 'undo')} ${hints ? button('bulb', t(STAGE.hint), 'hint') : null}
    ${button('flag', t(STAGE.giveUp), 'give-up')} ${more}
  </div>`;
}
