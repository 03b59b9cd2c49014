import type { PaceOptions } from '../pace.js';
import { readTopics, type FamilyName } from '../questions/catalogue.js';
import { countQuestions } from '../questions/count.js';
import type { Bank } from '../questions/question.js';
import { readMinQuestions, readTimeScale, type QuestionOptions } from '../questions/timing.js';
import { given, readLimitMs, readNumber, readSwitch, type CommonOptions } from '../settings.js';

export interface SprintOptions extends CommonOptions, QuestionOptions, PaceOptions {
  /**
   * In a class: which of its tables this is, and the time on their clocks as it is dealt.
   * @internal
   */
  inClass?: { table: number; now: number };
  /**
   * In homework: the sprint has no clock, and ends after so many answers.
   * @internal
   */
  questionCount?: number;
}

export interface SprintRules {
  /** It is null for someone alone who plays to a goal, or to a number of questions. */
  limitMs: number | null;
  goal: number | null;
  /** It ends after so many answers. */
  questionCount?: number;
  adapts: boolean;
  minQuestions: number;
  timeScale: number;
  /** One person plays, with any computers, and is in no class. */
  isAlone: boolean;
  /** The built-in questions that are asked, beside any bank. */
  families: FamilyName[];
}

export const USUAL_MINUTES = 10;
export const USUAL_MIN_QUESTIONS = 10;
const HIGHEST_GOAL = 1000;
/** A pupil answers over 40 in a sprint, so a bank with fewer than this is soon learnt by heart. */
const SMALL_BANK = 20;

const asksOnlyBank = (options: SprintOptions) =>
  !!options.questionBank && !given(options, 'topics');

export const isSmallBank = (options: { questionBank?: Bank }) =>
  asksOnlyBank(options) && countQuestions(options.questionBank!) < SMALL_BANK;

/** Throws a `bad-setting` error for options that a sprint cannot use. */
export function readSprintRules(options: SprintOptions, people = 1): SprintRules {
  const goal = readNumber(options, 'goal', { min: 1, max: HIGHEST_GOAL, whole: true }) ?? null;
  const isAlone = people === 1 && !options.inClass;
  const isGiven = given(options, 'min-questions') !== undefined;
  const minQuestions = isGiven ? readMinQuestions(options) : USUAL_MIN_QUESTIONS;
  const onlyBank = asksOnlyBank(options);
  const { questionCount } = options;
  const hasOwnEnd = isAlone && !!(goal ?? questionCount);
  return {
    limitMs: readLimitMs(options) ?? (hasOwnEnd ? null : USUAL_MINUTES * 60_000),
    goal,
    ...(questionCount && { questionCount }),
    // An attribute that is present with no text is on.
    adapts: options.adapt === '' || readSwitch(options, 'adapt', false),
    minQuestions: Math.min(
      minQuestions,
      onlyBank ? countQuestions(options.questionBank!) : Infinity,
    ),
    timeScale: readTimeScale(options),
    isAlone,
    families: onlyBank ? [] : readTopics(options),
  };
}
