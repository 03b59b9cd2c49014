import { readOption, type OptionSchema } from '../options.js';
import { isSprint, type PaceOptions } from '../pace.js';
import { readTopics, type FamilyName } from '../questions/catalogue.js';
import {
  readExtraTime,
  readMinQuestions,
  readTimeScale,
  type ExtraTime,
  type QuestionOptions,
} from '../questions/timing.js';
import { readSeats, type Seat, type Seating } from '../seats.js';
import { badSetting, given, readLimitMs, type CommonOptions } from '../settings.js';
import type { Translator } from '../translator.js';
import type { Board } from './board.js';
import { readBoard } from './read-board.js';
import { WORDING } from './wording.js';

export interface QuizLadderOptions extends CommonOptions, QuestionOptions, PaceOptions {
  board?: Partial<Board> | string;
  dice?: number | string;
  turns?: 'auto' | 'manual';
  finish?: 'first' | 'all';
}

export interface Rules {
  board: Board;
  dice: number;
  manualTurns: boolean;
  playsOn: boolean;
  limitMs: number;
  timeScale: number;
  minQuestions: number;
}

export interface Settings {
  seats: Seat[];
  extraTime: ExtraTime[];
  families: FamilyName[];
  rules: Rules;
}

export const OPTIONS = {
  topics: { type: 'text' },
  board: { type: 'text' },
  dice: { type: 'number', choices: ['2', '1'] },
  turns: { type: 'text', choices: ['auto', 'manual'], inRooms: 'auto' },
  finish: { type: 'text', choices: ['first', 'all'] },
} as const satisfies OptionSchema;

export const SEATING: Seating = { least: 1, most: 4, usual: 2 };
const USUAL_MINUTES = 20;

/** This is apart from the rules, so that a set-up screen can check settings before they load. */
export function readSettings(options: QuizLadderOptions, seed: string, t: Translator): Settings {
  const seats = readSeats(options, SEATING, t);
  const manualTurns = readOption(options, OPTIONS, 'turns') === 'manual' && !isSprint(options);
  if (manualTurns && seats.some(({ computer }) => computer)) {
    throw badSetting('turns', 'manual', WORDING.manualWithComputers);
  }
  return {
    seats,
    extraTime: readExtraTime(options),
    families: options.questionBank && !given(options, 'topics') ? [] : readTopics(options),
    rules: {
      board: readBoard(given(options, 'board'), seed),
      dice: Number(readOption(options, OPTIONS, 'dice')),
      manualTurns,
      playsOn: readOption(options, OPTIONS, 'finish') === 'all',
      limitMs: readLimitMs(options) ?? USUAL_MINUTES * 60_000,
      timeScale: readTimeScale(options),
      minQuestions: readMinQuestions(options),
    },
  };
}
