import {
  mayEnter,
  neighboursOf,
  perMap,
  squaresOf,
  START,
  terrainAt,
  type EscapeMap,
  type Gear,
} from './map.js';

const stepTables = perMap<Map<number, number>>();

function stepsToVictory(map: EscapeMap, gear: readonly Gear[]): Map<number, number> {
  const steps = new Map(squaresOf(map, 'victory').map((square) => [square, 0]));
  for (const [square, count] of steps) {
    for (const next of square === START ? [] : neighboursOf(map, square)) {
      if (steps.has(next)) continue;
      const onward = terrainAt(map, next) === 'start' ? START : next;
      if (!steps.has(onward) && (onward === START || mayEnter(map, next, gear)))
        steps.set(onward, count + 1);
    }
  }
  return steps;
}

const stepTable = (map: EscapeMap, gear: readonly Gear[]) =>
  stepTables(map, gear.join(), () => stepsToVictory(map, gear));

/** The steps to the nearest victory spot with that gear, or Infinity if there is no way out. */
export function stepsLeft(map: EscapeMap, square: number, gear: readonly Gear[]): number {
  return stepTable(map, gear).get(square) ?? Infinity;
}

/**
 * A shortest path to each square within so many steps, through rivals or not. A pocket with no way
 * out is left off: it can only be entered from START, and the way back in is barred.
 */
export function pathsFrom(map: EscapeMap, from: number, steps: number, gear: readonly Gear[]) {
  const waysOut = stepTable(map, gear);
  const paths = new Map<number, number[]>([[from, []]]);
  for (const [square, path] of paths) {
    if (path.length === steps || terrainAt(map, square) === 'victory') continue;
    for (const next of neighboursOf(map, square)) {
      if (!paths.has(next) && waysOut.has(next)) paths.set(next, [...path, next]);
    }
  }
  paths.delete(from);
  return paths;
}
