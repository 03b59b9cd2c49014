import { kingsMoves, neighboursOf, shoreOf, squaresOf, terrainAt } from './map.js';
import { minBy } from './min-by.js';
import { stepsLeft } from './routes.js';
import { canBeAttacked, isFree, moverOf, type Field } from './state.js';

/**
 * The nearest of `squares`, which are in reading order, that the mover can be put on. It must be
 * free and have a way out, and must not be a victory spot.
 */
function nearestLanding(
  state: Field,
  from: number,
  squares: readonly number[],
): number | undefined {
  if (squares.includes(from)) return from;
  const { map } = state;
  const { at, gear } = moverOf(state);
  const allowed = squares.filter(
    (square) =>
      (square === at || isFree(state, square)) &&
      terrainAt(map, square) !== 'victory' &&
      stepsLeft(map, square, gear) < Infinity,
  );
  return minBy(allowed, (square) => kingsMoves(map, from, square));
}

/**
 * Where thirst would take the mover from a square: onto the water with a raft, else to its shore.
 */
export function wateringPlace(state: Field, from: number): number | undefined {
  const find = moverOf(state).gear.includes('raft') ? squaresOf : shoreOf;
  return nearestLanding(state, from, find(state.map, 'lake', 'river'));
}

/** Whom the mover would ambush from a square, and where. */
export function ambushFrom(state: Field, from: number): { rival: number; to: number } | undefined {
  const { map, survivors, turn } = state;
  const rivals = [...survivors.keys()].filter(
    (seat) => seat !== turn && canBeAttacked(survivors[seat]!),
  );
  const rival = minBy(rivals, (seat) => kingsMoves(map, from, survivors[seat]!.at));
  if (rival === undefined) return undefined;
  const to = nearestLanding(
    state,
    from,
    [...neighboursOf(map, survivors[rival]!.at)].sort((a, b) => a - b),
  );
  return to === undefined ? undefined : { rival, to };
}
