/** One text for each row, in the marks of `TERRAIN`. */
export type EscapeMap = readonly string[];

export const TERRAIN = {
  '.': 'empty',
  S: 'start',
  '?': 'chance',
  V: 'victory',
  M: 'mountain',
  F: 'forest',
  L: 'lake',
  R: 'river',
} as const;
export type Terrain = (typeof TERRAIN)[keyof typeof TERRAIN];

export type Gear = 'skis' | 'map' | 'raft';

const NEEDS: Partial<Record<Terrain, Gear>> = {
  mountain: 'skis',
  forest: 'map',
  lake: 'raft',
  river: 'raft',
};

/**
 * Squares are numbered in reading order from 0. The whole START region counts as this one square.
 */
export const START = -1;

/** Rows and columns count from 0 at the top left. */
export type Place = [row: number, column: number];

export const widthOf = (map: EscapeMap) => map[0]!.length;

export const placeOf = (map: EscapeMap, square: number): Place => [
  Math.floor(square / widthOf(map)),
  square % widthOf(map),
];

export const squareAt = (map: EscapeMap, [row, column]: Place) => row * widthOf(map) + column;

export function terrainAt(map: EscapeMap, square: number): Terrain {
  if (square === START) return 'start';
  const width = widthOf(map);
  return TERRAIN[map[Math.floor(square / width)]![square % width] as keyof typeof TERRAIN];
}

/** Remembers what has been worked out for a map, under a name, for as long as the map is in use. */
export function perMap<Value>() {
  const known = new WeakMap<EscapeMap, Map<string, Value>>();
  return (map: EscapeMap, name: string, workOut: () => Value): Value => {
    if (!known.has(map)) known.set(map, new Map());
    const byName = known.get(map)!;
    if (!byName.has(name)) byName.set(name, workOut());
    return byName.get(name)!;
  };
}

const squareLists = perMap<readonly number[]>();

export const squaresOf = (map: EscapeMap, ...terrains: Terrain[]) =>
  squareLists(map, terrains.join(), () =>
    [...Array(map.length * widthOf(map)).keys()].filter((square) =>
      terrains.includes(terrainAt(map, square)),
    ),
  );

/** Every square that touches one of those terrains, in reading order. */
export const shoreOf = (map: EscapeMap, ...terrains: Terrain[]) =>
  squareLists(map, `beside ${terrains}`, () =>
    [...new Set(squaresOf(map, ...terrains).flatMap((square) => neighboursOf(map, square)))].sort(
      (a, b) => a - b,
    ),
  );

/** Straight steps come first, so that a path zigzags only where it must. */
// prettier-ignore
const STEPS: Place[] = [[-1, 0], [0, -1], [0, 1], [1, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]];

function touching(map: EscapeMap, square: number): number[] {
  const [row, column] = placeOf(map, square);
  return STEPS.filter(([down, across]) => map[row + down]?.[column + across]).map(
    ([down, across]) => squareAt(map, [row + down, column + across]),
  );
}

const neighbours = perMap<number[][]>();

export function neighboursOf(map: EscapeMap, square: number): readonly number[] {
  if (square === START) return shoreOf(map, 'start');
  const bySquare = neighbours(map, '', () => []);
  bySquare[square] ??= touching(map, square);
  return bySquare[square];
}

/** How many steps apart two squares are, as a chess king moves and with nothing in the way. */
export function kingsMoves(map: EscapeMap, from: number, to: number): number {
  const width = widthOf(map);
  const rows = Math.floor(from / width) - Math.floor(to / width);
  return Math.max(Math.abs(rows), Math.abs((from % width) - (to % width)));
}

/** Nobody walks back into START. */
export function mayEnter(map: EscapeMap, square: number, gear: readonly Gear[]): boolean {
  const terrain = terrainAt(map, square);
  const needed = NEEDS[terrain];
  return terrain !== 'start' && (!needed || gear.includes(needed));
}
