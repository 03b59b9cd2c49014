import { svg } from 'lit';
import { START } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadderHappening } from '../../../engine/quiz-ladder/state.js';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import { diamond } from '../../../ui/icons.js';
import { spotOf, spotText, SQUARE, WIDTH, type Spot } from '../art/layout.js';
import { hopsThrough, jumpRoute } from '../art/routes.js';
import { PACE } from './beats.js';

const LONGEST_LABEL = 10;
const LABEL_HEIGHT = 34;
/**
 * Tokens that share a square stand this far apart, and each one more shifts them all to the left.
 */
const FAN = { gap: 26, shift: 6 };
/** At the start, a label is beside its token. */
const START_LABEL = { x: 42, y: 11, anchor: 'start' };

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}

/** Labels stack above a square, or below it on the top rows, and lean in from the board's sides. */
function labelPlace([x, y]: Spot, index: number) {
  const isNearTop = y < 2 * SQUARE.height;
  const labelY = isNearTop ? 68 + index * LABEL_HEIGHT : -48 - index * LABEL_HEIGHT;
  if (x < SQUARE.width) return { x: -38, y: labelY, anchor: 'start' };
  if (x > WIDTH - SQUARE.width) return { x: 38, y: labelY, anchor: 'end' };
  return { x: 0, y: labelY, anchor: 'middle' };
}

/** With manual turns, only the picked player's token is on show. */
export function drawTokens({ racers, manualTurns, turn }: QuizLadderView) {
  const isShown = (seat: number) => !manualTurns || seat === turn;
  return racers.map(({ name, square }, seat) => {
    if (!isShown(seat)) return null;
    const spot = spotOf(square, seat);
    const sharing = [...racers.keys()].filter(
      (each) => isShown(each) && racers[each]!.square === square,
    );
    const index = sharing.indexOf(seat);
    const atStart = square === START;
    const others = sharing.length - 1;
    const fan = atStart ? 0 : (index - others / 2) * FAN.gap - others * FAN.shift;
    const label = atStart ? START_LABEL : labelPlace(spot, index);
    return svg`<g class="token" data-seat=${seat} transform="translate(${spotText(spot)})">
      <g transform="translate(${fan} 0)">
        ${seat === turn ? svg`<path class="glow" d="M0-44 39 0 0 44-39 0z" />` : null}
        ${diamond(seat)}
      </g>
      <text class="label" x=${label.x} y=${label.y} text-anchor=${label.anchor}>${shortened(name)}</text>
    </g>`;
  });
}

function routeOf(happening: QuizLadderHappening): { spots: Spot[]; ms: number } | undefined {
  if (happening.type === 'walk') {
    const { from, path, player } = happening;
    const stops = [from, ...path].map((square) => spotOf(square, player));
    return { spots: hopsThrough(stops), ms: path.length * PACE.step };
  }
  if (happening.type !== 'jump') return undefined;
  const { from, to, role, player } = happening;
  return { spots: jumpRoute(role, from, to, player), ms: PACE.jump };
}

/** The animation holds its last frame, so the caller cancels it once the new view is drawn. */
export function animateToken(board: Element, happening: QuizLadderHappening): Animation[] {
  const route = routeOf(happening);
  const token = 'player' in happening && board.querySelector(`[data-seat="${happening.player}"]`);
  if (!route || !token) return [];
  const frames = route.spots.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  const easing = happening.type === 'jump' ? 'ease-in-out' : 'linear';
  return [token.animate(frames, { duration: route.ms, easing, fill: 'forwards' })];
}
