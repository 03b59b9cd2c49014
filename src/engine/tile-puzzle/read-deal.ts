import { GameError } from '../errors.js';
import type { Values } from '../phrase.js';
import { COLOURS, GAP, isSolved, sideOf, type Deal } from './board.js';
import { WORDING } from './wording.js';

export const SIDES = { easy: 5, normal: 6, hard: 7 };
export type Difficulty = keyof typeof SIDES;
export const DIFFICULTIES = Object.keys(SIDES) as [Difficulty, ...Difficulty[]];

export const difficultyOf = ({ board }: Deal) =>
  DIFFICULTIES.find((each) => SIDES[each] === sideOf(board));

const LONGEST_TEXT = 1000;

export function refuseDeal(problem: keyof typeof WORDING.problems, values: Values = {}): never {
  const message = WORDING.badDeal.with({ problem: WORDING.problems[problem].with(values) });
  throw new GameError('bad-setting', message, 'deal');
}

const countOf = (mark: string, text: string) => text.split(mark).length - 1;

export const dealText = ({ board, target }: Deal) => `${board}/${target}`;

/** Takes `BOARD/TARGET` or the two apart, in either case and with any spacing. */
export function readPosition(setting: unknown): Deal {
  const text = typeof setting === 'object' && setting ? dealText(setting as Deal) : String(setting);
  if (text.length > LONGEST_TEXT) refuseDeal('tooLong', { max: LONGEST_TEXT });
  const parts = text
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase()
    .split('/');
  const [board = '', target = ''] = parts;
  if (parts.length !== 2) refuseDeal('twoParts');
  [COLOURS + GAP, COLOURS].forEach((marks, part) => {
    const mark = [...parts[part]!].find((each) => !marks.includes(each));
    if (mark) refuseDeal('strange', { part, mark });
  });

  if (!difficultyOf({ board, target })) refuseDeal('boardSize', { count: board.length });
  const side = sideOf(board);
  const wanted = (side - 2) ** 2;
  if (target.length !== wanted) refuseDeal('targetSize', { count: target.length, side, wanted });
  if (countOf(GAP, board) !== 1) refuseDeal('gaps', { count: countOf(GAP, board) });
  for (const colour of COLOURS) {
    const count = countOf(colour, board);
    const wanted = countOf(colour, target);
    if (count < wanted) refuseDeal('short', { colour, count, wanted });
  }
  return { board, target };
}

export function readDeal(setting: unknown): Deal {
  const deal = readPosition(setting);
  return isSolved(deal) ? refuseDeal('solved') : deal;
}
