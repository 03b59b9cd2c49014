// One seat's attempt at one question, from its asking to its mark. Nothing here knows whose turn it
// is, so any number of seats can have a question open at once.
import type { Random } from '../random.js';
import type { Translator } from '../translator.js';
import { openQuestionOf, type Answerer, type OpenQuestion, type Pupil } from './answerer.js';
import { idInBank } from './ids.js';
import type { Level } from './levels.js';
import type { QuestionProvider } from './provider.js';
import { pose, type Bank, type Posed, type Response } from './question.js';
import { answered, feedbackOn, type Answered, type Feedback, type Mark } from './record.js';
import type { ExtraTime, QuestionClock } from './timing.js';

const SECONDS: Record<Level, number> = { hardest: 25, middling: 20, basic: 15 };

/** How often a computer is right, as a percentage: a fair match for a pupil who knows the topic. */
const COMPUTER_SKILL: Record<Level, number> = { hardest: 55, middling: 70, basic: 85 };

export type QuestionAction =
  | { type: 'ask' | 'continue'; player?: number }
  /** It is listed with no `response`; add one. */
  | { type: 'answer'; player?: number; response?: Response };

export type QuestionHappening =
  | { type: 'ask'; player: number }
  | { type: 'unreadable'; player: number; reason: string }
  | { type: 'computer-answer'; player: number; correct: boolean }
  | Answered;

export interface QuestionView {
  question?: Posed;
  clock?: QuestionClock;
  /** A computer's feedback has no solution, as it saw no question. */
  feedback?: Feedback;
}

export const newPupil = (extraTime: ExtraTime = 1): Pupil => ({ extraTime, marks: [] });

export const isComputerRight = (level: Level, random: Random) =>
  random.percent(COMPUTER_SKILL[level]);

const withExtraTime = (usualMs: number, extraTime: ExtraTime) =>
  extraTime === 'unlimited' ? null : Math.round(usualMs * extraTime);

export function askQuestion(
  answerer: Answerer,
  level: Level,
  { now, bank, t }: { now: number; bank?: Bank; t: Translator },
  provider: QuestionProvider,
): QuestionHappening[] {
  const { player, pupil, deck, timeScale } = answerer;
  const question = provider.draw({ seat: player, marks: pupil.marks, deck, level, bank, t });
  // A narrow choice of questions may bring a harder one than was wanted, which needs its time.
  const seconds =
    question.seconds ??
    Math.max(SECONDS[level], SECONDS[question.level]) + (question.moreSeconds ?? 0);
  const usualMs = Math.round(seconds * 1000 * timeScale);
  const allowedMs = withExtraTime(usualMs, pupil.extraTime);
  answerer.setAttempt({ is: 'answer', question, openedAt: now, usualMs, allowedMs });
  return [{ type: 'ask', player }];
}

/** When the seat's open question runs out of time. It is null if it has none, or has no limit. */
export function closingTime(answerer?: Answerer): number | null {
  const open = openQuestionOf(answerer);
  return !open || open.allowedMs === null ? null : open.openedAt + open.allowedMs;
}

function recordMark(
  answerer: Answerer,
  { question, openedAt, allowedMs }: OpenQuestion,
  outcome: Omit<Mark, 'question' | 'ms'>,
  now: number,
): QuestionHappening[] {
  const { player, pupil, deck } = answerer;
  const ms = Math.round(Math.min(now - openedAt, allowedMs ?? Infinity));
  const mark = { question, ...outcome, ms };
  pupil.marks.push(mark);
  const id = idInBank(question);
  deck.missed = deck.missed.filter((each) => each !== id);
  if (!mark.correct && deck.seen.includes(id)) deck.missed.push(id);
  answerer.setAttempt({ is: 'feedback', correct: mark.correct });
  return [answered(player, mark)];
}

/** Marks the seat's open question. A response that cannot be read leaves the question open. */
export function answerQuestion(
  answerer: Answerer,
  response: unknown,
  { now, t }: { now: number; t: Translator },
  provider: QuestionProvider,
): QuestionHappening[] {
  const open = openQuestionOf(answerer)!;
  const marked = provider.mark(open.question, response, t);
  if ('reason' in marked) {
    return [{ type: 'unreadable', player: answerer.player, reason: marked.reason }];
  }
  return recordMark(answerer, open, marked, now);
}

/** Marks the seat's open question as unanswered, if it has one. */
export function timeOut(answerer: Answerer | undefined, now: number): QuestionHappening[] {
  const open = openQuestionOf(answerer);
  return open ? recordMark(answerer!, open, { response: null, correct: false }, now) : [];
}

/** Sets the seat's extra time. A question that is already open gets the new time at once. */
export function allowTime(answerer: Answerer, extraTime: ExtraTime): void {
  answerer.pupil.extraTime = extraTime;
  const open = openQuestionOf(answerer);
  if (open) open.allowedMs = withExtraTime(open.usualMs, extraTime);
}

/**
 * What `viewer` may see of a seat's attempt. Only its owner sees the clock, which shows extra time.
 */
export function questionView(answerer: Answerer, viewer = answerer.player): QuestionView {
  const { attempt, pupil, player } = answerer;
  if (!attempt) return {};
  if (attempt.is === 'answer') {
    const { question, openedAt, usualMs } = attempt;
    const clock = { usualMs, openedAt, closesAt: closingTime(answerer) };
    return { question: pose(question), clock: viewer === player ? clock : undefined };
  }
  const mark = attempt.byComputer ? undefined : pupil.marks.at(-1);
  return mark
    ? { question: pose(mark.question), feedback: feedbackOn(mark) }
    : { feedback: { correct: attempt.correct } };
}
