// One pupil and one question, from its asking to its mark, in any game.
import type { RuleContext } from '../game.js';
import type { Seat } from '../seats.js';
import type { Deck } from './deck.js';
import type { Level } from './levels.js';
import type { QuestionProvider } from './provider.js';
import { pose, type Posed, type Question, type Response } from './question.js';
import { answered, feedbackOn, type Answered, type Feedback, type Mark } from './record.js';
import type { ExtraTime, QuestionClock } from './timing.js';

const SECONDS: Record<Level, number> = { hardest: 25, middling: 20, basic: 15 };

/** How often a computer is right, as a percentage: a fair match for a pupil who knows the topic. */
export const COMPUTER_SKILL: Record<Level, number> = { hardest: 55, middling: 70, basic: 85 };

export interface Pupil {
  extraTime: ExtraTime;
  marks: Mark[];
  /** They were skipped in the final round, which so no longer waits for them. */
  isExcused?: boolean;
}

export interface QuestionAttempt {
  player: number;
  pupil: Pupil;
  deck: Deck;
  timeScale: number;
}

export interface OpenQuestion {
  is: 'answer';
  question: Question;
  openedAt: number;
  /** The time that everyone gets. */
  usualMs: number;
  /** With this seat's extra time; null for no limit. */
  allowedMs: number | null;
}

export interface Settled {
  is: 'feedback';
  correct: boolean;
  /** It saw no question. */
  byComputer?: boolean;
}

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
  /** A computer's has no solution, as it saw no question. */
  feedback?: Feedback;
}

export function enter<Phase, Happening>(
  state: { phase: Phase },
  [phase, happening]: [NoInfer<Phase>, Happening],
): Happening[] {
  state.phase = phase;
  return [happening];
}

/** How many more questions a seat must be asked. Computers are not graded. */
export const owedBy = ({ computer }: Seat, { marks, isExcused }: Pupil, least: number) =>
  computer || isExcused ? 0 : Math.max(0, least - marks.length);

/** Going round the table from the seat after `turn`. */
export const nextOf = (seats: number[], turn: number | null) =>
  seats.find((seat) => seat > (turn ?? -1)) ?? seats[0];

export function openQuestion(
  attempt: QuestionAttempt,
  level: Level,
  { now, bank, t }: RuleContext,
  provider: QuestionProvider,
): OpenQuestion {
  const question = provider.draw(attempt.deck, level, t, bank);
  // A narrow choice of questions may bring a harder one than was wanted, which needs its time.
  const seconds =
    question.seconds ??
    Math.max(SECONDS[level], SECONDS[question.level]) + (question.moreSeconds ?? 0);
  const usualMs = Math.round(seconds * 1000 * attempt.timeScale);
  const { extraTime } = attempt.pupil;
  const allowedMs = extraTime === 'unlimited' ? null : Math.round(usualMs * extraTime);
  return { is: 'answer', question, openedAt: now, usualMs, allowedMs };
}

export const closingTime = ({ openedAt, allowedMs }: OpenQuestion) =>
  allowedMs === null ? null : openedAt + allowedMs;

/** With no outcome, time has run out. */
export function recordAnswer(
  { player, pupil, deck }: QuestionAttempt,
  { question, openedAt, allowedMs }: OpenQuestion,
  now: number,
  outcome: Omit<Mark, 'question' | 'ms'> = { response: null, correct: false },
): [Settled, QuestionHappening] {
  const mark = {
    question,
    ...outcome,
    ms: Math.round(Math.min(now - openedAt, allowedMs ?? Infinity)),
  };
  pupil.marks.push(mark);
  deck.missed = deck.missed.filter((id) => id !== question.id);
  if (!mark.correct && deck.seen.includes(question.id)) deck.missed.push(question.id);
  return [{ is: 'feedback', correct: mark.correct }, answered(player, mark)];
}

/** What cannot be read leaves the question open. */
export function answer(
  attempt: QuestionAttempt,
  open: OpenQuestion,
  action: object,
  { now, t }: RuleContext,
  provider: QuestionProvider,
): [Settled | OpenQuestion, QuestionHappening] {
  const marked = provider.mark(
    open.question.key,
    'response' in action ? action.response : undefined,
    t,
  );
  if ('reason' in marked)
    return [open, { type: 'unreadable', player: attempt.player, reason: marked.reason }];
  return recordAnswer(attempt, open, now, marked);
}

/** The clock would give extra time away, so only its owner sees it. */
export function questionView(
  phase: OpenQuestion | Settled,
  { marks }: Pupil,
  isTheirs: boolean,
): QuestionView {
  if (phase.is === 'answer') {
    const { question, openedAt, usualMs } = phase;
    return {
      question: pose(question),
      clock: isTheirs ? { usualMs, openedAt, closesAt: closingTime(phase) } : undefined,
    };
  }
  const mark = !phase.byComputer && marks.at(-1);
  return mark
    ? { question: pose(mark.question), feedback: feedbackOn(mark) }
    : { feedback: { correct: phase.correct } };
}
