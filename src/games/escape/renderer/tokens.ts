import { svg } from 'lit';
import { START, type EscapeMap } from '../../../engine/escape/map.js';
import type { EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import { diamond } from '../../../ui/icons.js';
import { campOf } from '../art/map.js';
import { middleOf, UNIT } from '../art/terrain.js';
import { durationOf } from './beats.js';

/** What the map shows of a view. */
export interface MapView extends Pick<EscapeView, 'map' | 'actor' | 'reach'> {
  survivors: { at: number; name: string }[];
  phase: { is: string };
}

const SPOTS_IN_START = 4;

/**
 * Finds where a token stands, in drawing units. In START, the tokens are in a row along its foot.
 */
export function spotOf(map: EscapeMap, square: number, seat: number): [x: number, y: number] {
  if (square !== START) return middleOf(map, square);
  const { x, y, width, height } = campOf(map);
  return [x + (width * (seat + 0.5)) / SPOTS_IN_START, y + height - UNIT / 2];
}

export const drawTokens = ({ map, survivors, actor }: MapView) =>
  survivors.map(
    ({ at }, seat) =>
      svg`<g class="token" data-seat=${seat} transform="translate(${spotOf(map, at, seat).join(' ')})">
        ${seat === actor ? svg`<circle class="halo" r="24" />` : null}
        <g transform="scale(0.58)">${diamond(seat)}</g>
      </g>`,
  );

/** Says whose token a happening moves, and through which squares. */
function journeyOf(happening: EscapeHappening, { survivors }: MapView) {
  if (happening.type === 'move')
    return { seat: happening.player, squares: [happening.from, ...happening.path] };
  if (happening.type === 'forced-move')
    return { seat: happening.player, squares: [happening.from, happening.to] };
  if (happening.type !== 'battle' || happening.margin === 'narrow') return undefined;
  const seat = happening.players.find((each) => each !== happening.winner)!;
  // The loser waits to see the numbers first.
  const { at } = survivors[seat]!;
  return { seat, squares: [at, at, START] };
}

/** Each animation holds its last frame, so the caller cancels them once the new view is drawn. */
export function animateTokens(
  board: Element,
  happenings: EscapeHappening[],
  view: MapView,
): Animation[] {
  let elapsed = 0;
  return happenings.flatMap((happening) => {
    const journey = journeyOf(happening, view);
    const delay = elapsed;
    const duration = durationOf(happening);
    elapsed += duration;
    if (!journey) return [];
    const frames = journey.squares.map((square) => {
      const [x, y] = spotOf(view.map, square, journey.seat);
      return { transform: `translate(${x}px, ${y}px)` };
    });
    const token = board.querySelector(`[data-seat="${journey.seat}"]`)!;
    return token.animate(frames, { delay, duration, fill: 'forwards' });
  });
}
