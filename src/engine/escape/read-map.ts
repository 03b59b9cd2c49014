import { GameError } from '../errors.js';
import type { Values } from '../phrase.js';
import { placeOf, squaresOf, START, TERRAIN, type EscapeMap } from './map.js';
import { MAPS } from './maps.js';
import { randomMap } from './random-map.js';
import { stepsLeft } from './routes.js';
import { WORDING } from './wording.js';

const LONGEST_SIDE = 100;
const LONGEST_TEXT = 100_000;

function refuse(problem: keyof typeof WORDING.problems, values: Values = {}): never {
  const detail = WORDING.problems[problem].with({ max: LONGEST_SIDE, ...values });
  throw new GameError('bad-setting', WORDING.badMap.with({ problem: detail }), 'map');
}

/**
 * Normalising undoes a word processor's ellipsis. Marks may be spaced evenly, as a spreadsheet's
 * are.
 */
function rowsIn(text: string): string[][] {
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .trim();
  return plain.split(/\r\n|[\n\r\u2028]/).map((line) => {
    const row = line.trim();
    return [...(/^\S([\s,;]\S)+$/.test(row) ? row.replace(/(.)./g, '$1') : row)];
  });
}

function usualWidth(rows: string[][]): number {
  const countOf = (width: number) => rows.filter((row) => row.length === width).length;
  return rows
    .map(({ length }) => length)
    .reduce((best, each) => (countOf(each) > countOf(best) ? each : best));
}

function readText(text: string): EscapeMap {
  if (text.length > LONGEST_TEXT) refuse('tooLong');
  const rows = rowsIn(text);
  if (rows.length > LONGEST_SIDE) refuse('tooTall', { row: rows.length });
  const width = usualWidth(rows);
  rows.forEach((marks, at) => {
    const row = at + 1;
    const count = marks.length;
    if (count > LONGEST_SIDE) refuse('tooWide', { row, column: count });
    const strange = marks.findIndex((mark) => !Object.hasOwn(TERRAIN, mark.toUpperCase()));
    if (strange >= 0) refuse('strange', { row, column: strange + 1, mark: marks[strange]! });
    if (count !== width)
      refuse('ragged', { row, count, width, column: Math.min(count, width) + 1 });
  });

  const map = rows.map((marks) => marks.join('').toUpperCase());
  const [victory] = squaresOf(map, 'victory');
  if (!squaresOf(map, 'start').length) refuse('noStart');
  if (victory === undefined) refuse('noVictory');
  const [row, column] = placeOf(map, victory);
  if (stepsLeft(map, START, []) === Infinity)
    refuse('noWayOut', { row: row + 1, column: column + 1 });
  return map;
}

/** Takes nothing, a map's name, its text, or its rows. */
export function readMap(setting: unknown, seed: string): EscapeMap {
  const text = Array.isArray(setting) ? setting.join('\n') : String(setting ?? 'standard');
  const name = text.toLowerCase().replace(/^default$/, 'standard');
  if (name === 'random') return randomMap(seed);
  return Object.hasOwn(MAPS, name) ? MAPS[name as keyof typeof MAPS] : readText(text);
}
