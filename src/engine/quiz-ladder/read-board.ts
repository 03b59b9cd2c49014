import { GameError } from '../errors.js';
import type { Values } from '../phrase.js';
import { quote, toNumber } from '../settings.js';
import { DEFAULT_BOARD, FINISH, type Board, type Jump } from './board.js';
import { randomBoard } from './random-board.js';
import { WORDING } from './wording.js';

const LONGEST_TEXT = 10_000;
const HEADING = /\b(ladder|snake|mine)s?\b\s*[:=]?/;
const BETWEEN_ENDS = /\s*(?:[-‐-―−]?>|[-‐-―−→]|to)\s*/g;

function refuse(problem: keyof typeof WORDING.problems, values: Values = {}): never {
  const message = WORDING.badBoard.with({ problem: WORDING.problems[problem].with(values) });
  throw new GameError('bad-setting', message, 'board');
}

function parseJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    refuse('notJson');
  }
}

function parseList(text: string): object {
  const [before = '', ...sections] = text.toLowerCase().split(HEADING);
  if (before.trim()) refuse('strayText', { text: quote(before.trim()) });
  const lists: Record<string, string[]> = {};
  for (let at = 0; at < sections.length; at += 2) {
    const spaced = sections[at + 1]!.replace(/\s+/g, ' ');
    const items = spaced.replace(BETWEEN_ENDS, '-').split(/[,; ]+/);
    const name = `${sections[at]}s`;
    lists[name] = [...(lists[name] ?? []), ...items.filter(Boolean)];
  }
  return lists;
}

function readSquare(name: string, value: unknown): number {
  const square = toNumber(value);
  const isSquare = Number.isInteger(square) && square >= 1 && square <= FINISH;
  return isSquare ? square : refuse('notSquare', { name, text: quote(value) });
}

function readJump(name: 'ladders' | 'snakes', item: unknown): Jump {
  const ends = typeof item === 'string' ? item.split('-') : item;
  if (!Array.isArray(ends) || ends.length !== 2) refuse('notJump', { name, text: quote(item) });
  const from = readSquare(name, ends[0]);
  const to = readSquare(name, ends[1]);
  if (name === 'ladders' ? to <= from : to >= from) refuse(name, { from, to });
  return [from, to];
}

function readLists(data: object): Board {
  const stray = Object.keys(data).find((name) => !Object.hasOwn(DEFAULT_BOARD, name));
  if (stray) refuse('strayText', { text: quote(Array.isArray(data) ? data : stray) });
  const list = (name: keyof Board): unknown[] => {
    const items = (data as Record<string, unknown>)[name] ?? [];
    return Array.isArray(items) ? items : refuse('notList', { name });
  };
  return {
    ladders: list('ladders').map((item) => readJump('ladders', item)),
    snakes: list('snakes').map((item) => readJump('snakes', item)),
    mines: list('mines').map((item) => readSquare('mines', item)),
  };
}

function checkRoles({ ladders, snakes, mines }: Board): void {
  const jumps = [...ladders, ...snakes];
  const special = new Set<number>();
  for (const square of [...jumps.map(([from]) => from), ...mines]) {
    if (square === FINISH) refuse('onFinish');
    if (special.has(square)) refuse('twoRoles', { square });
    special.add(square);
  }
  for (const [, square] of jumps) if (special.has(square)) refuse('chained', { square });
}

/** Takes nothing, `random`, a list in words, JSON, or an object. */
export function readBoard(setting: unknown, seed: string): Board {
  const text = typeof setting === 'object' ? '' : String(setting ?? 'default');
  if (text.length > LONGEST_TEXT) refuse('tooLong', { max: LONGEST_TEXT });
  if (text.toLowerCase() === 'default') return DEFAULT_BOARD;
  if (text.toLowerCase() === 'random') return randomBoard(seed);
  const parse = text.startsWith('{') ? parseJson : parseList;
  const board = readLists(text ? parse(text) : (setting as object));
  checkRoles(board);
  return board;
}
