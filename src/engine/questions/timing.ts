import { badSetting, given, readNumber, toNumber } from '../settings.js';
import { WORDING } from '../wording.js';

/** A multiple of the usual question time. */
export type ExtraTime = number | 'unlimited';

/** What every game that asks questions accepts. */
export interface QuestionOptions {
  topics?: readonly string[] | string;
  minQuestions?: number | string;
  'min-questions'?: number | string;
  timeScale?: number | string;
  'time-scale'?: number | string;
  /** Each player's extra time, in seat order. */
  extraTime?: readonly ExtraTime[];
}

/** An open question's clock. Extra time makes it run slower, so that it looks like anyone's. */
export interface QuestionClock {
  usualMs: number;
  openedAt: number;
  closesAt: number | null;
}

/** How many seconds the clock on show loses in each real one. */
export const rateOf = ({ usualMs, openedAt, closesAt }: QuestionClock) =>
  closesAt === null ? 0 : usualMs / (closesAt - openedAt);

export const timeShown = (clock: QuestionClock, now: number) =>
  clock.usualMs - (now - clock.openedAt) * rateOf(clock);

/** The largest multiple of the usual time that can be given. */
export const MOST_EXTRA = 10;

export const readTimeScale = (options: QuestionOptions) =>
  readNumber(options, 'time-scale', { min: 0.01, max: 100 }) ?? 1;

export const readMinQuestions = (options: QuestionOptions) =>
  readNumber(options, 'min-questions', { min: 0, max: 100, whole: true }) ?? 0;

export function readExtraTime(options: QuestionOptions): ExtraTime[] {
  const list = given(options, 'extra-time') ?? [];
  const isExtra = (each: unknown) =>
    each === 'unlimited' || (toNumber(each) >= 1 && toNumber(each) <= MOST_EXTRA);
  if (Array.isArray(list) && list.every(isExtra)) {
    return list.map((each) => (each === 'unlimited' ? each : toNumber(each)));
  }
  throw badSetting('extra-time', list, WORDING.extraTime.with({ max: MOST_EXTRA }));
}
