import { readOption, type OptionSchema } from '../options.js';
import type { PaceOptions } from '../pace.js';
import type { QuestionOptions } from '../questions/timing.js';
import { readSeats, type Seat, type Seating } from '../seats.js';
import { badSetting, given, readLimitMs, readSwitch, type CommonOptions } from '../settings.js';
import type { Translator } from '../translator.js';
import type { Deal } from './board.js';
import { DIFFICULTIES, difficultyOf, readDeal, type Difficulty } from './read-deal.js';
import { WORDING } from './wording.js';

export type ParRange = readonly [least: number, most: number];

export interface TilePuzzleOptions extends CommonOptions, QuestionOptions, PaceOptions {
  difficulty?: Difficulty;
  deal?: Deal | string;
  /** A date such as `2030-01-31`, as the engine has no calendar. */
  daily?: string | false;
  hints?: boolean | string;
  /** For two players. Without it both may move at once. */
  mode?: 'turns' | 'race';
  parRange?: ParRange | string;
  'par-range'?: ParRange | string;
  /**
   * Hints that the player took in an earlier game, which still count if its deal comes again.
   * @internal
   */
  earlierHints?: { deal: Deal; count: number };
}

export interface Rules {
  inTurn: boolean;
  hints: boolean;
  /** The limit on each player's own clock. */
  limitMs: number | null;
  /** In a room: a computer finishes as soon as its rival has. Older rooms lack it. */
  quickFinish?: boolean;
}

export interface Settings {
  seats: Seat[];
  difficulty: Difficulty;
  /** It is absent when it is to be dealt from the seed. */
  deal?: Deal;
  seed: string;
  parRange?: ParRange;
  rules: Rules;
}

export const OPTIONS = {
  difficulty: { type: 'text', choices: DIFFICULTIES },
  deal: { type: 'text' },
  daily: { type: 'switch', givesDate: true },
  // In a room every table races the same deal with no hints, so that all can be ranked together.
  hints: { type: 'text', inRooms: false },
  mode: { type: 'text', choices: ['race', 'turns'], inRooms: 'race' },
  'par-range': { type: 'text' },
} as const satisfies OptionSchema;

export const SEATING: Seating = { least: 1, most: 2, usual: 1 };

/** Deals any harder are too rare to be found quickly. */
const HIGHEST_LEAST_PAR = { easy: 32, normal: 52, hard: 82 };

function readParRange(options: object, difficulty: Difficulty): ParRange | undefined {
  const value = given(options, 'par-range');
  if (value === undefined) return undefined;
  const [, from, to = from] =
    /^(\d{1,4})(?:\s*(?:[-‐-―−,\s]|\.\.|to)\s*(\d{1,4}))?$/i.exec(String(value).slice(0, 40)) ?? [];
  const least = Number(from);
  const most = Number(to);
  const max = HIGHEST_LEAST_PAR[difficulty];
  if (least <= Math.min(most, max) && most >= 1) return [Math.max(1, least), most];
  throw badSetting('par-range', value, WORDING.parRange.with({ difficulty, max }));
}

/** The seed of the day's deal, if that is wanted. */
function readDailySeed(options: object): string | undefined {
  const day = given(options, 'daily');
  if (!day) return undefined;
  if (/^\d{4}-\d\d-\d\d$/.test(String(day))) return `daily ${day}`;
  throw badSetting('daily', day, WORDING.daily);
}

/** What decides a match's first deal. */
export function readDealing(
  options: TilePuzzleOptions,
  seed: string,
): Pick<Settings, 'difficulty' | 'deal' | 'seed'> {
  const chosen = readOption(options, OPTIONS, 'difficulty');
  const deal = given(options, 'deal') === undefined ? undefined : readDeal(options.deal);
  const difficulty = deal ? difficultyOf(deal)! : chosen;
  return { difficulty, deal, seed: readDailySeed(options) ?? seed };
}

export function readSettings(options: TilePuzzleOptions, seed: string, t: Translator): Settings {
  const seats = readSeats(options, SEATING, t);
  const dealing = readDealing(options, seed);
  const takesTurns = readOption(options, OPTIONS, 'mode') === 'turns';
  return {
    seats,
    ...dealing,
    parRange: readParRange(options, dealing.difficulty),
    rules: {
      inTurn: takesTurns && seats.length > 1 && !seats[1]!.computer,
      hints: readSwitch(options, 'hints', true) && seats.length === 1,
      limitMs: readLimitMs(options),
    },
  };
}
