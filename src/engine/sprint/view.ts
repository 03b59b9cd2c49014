import { pose, type Posed, type Question } from '../questions/question.js';
import { feedbackOn, type Feedback, type Mark } from '../questions/record.js';
import type { Seat } from '../seats.js';
import { rankPlayers, type Standing } from '../standings.js';
import { limitOf } from './ending.js';
import { peopleIn, type Phase, type Runner, type SprintState } from './state.js';
import { accuracyOf, goalFor, scoreOf, streakOf, unmetMinimumOf } from './tally.js';
import type { Track, TrackTypes } from './track.js';

/** What everyone may see of a runner. It holds no verdict, and so no grade and no streak. */
export interface RunnerView extends Seat {
  points: number;
  isOut?: boolean;
}

/** What a person may see of their own sprint. */
export interface OwnView<T extends TrackTypes = TrackTypes> {
  player: number;
  phase: Phase['is'] | 'over';
  /** It is open, or has been missed and has `feedback`. */
  question?: Posed;
  /** Which of their questions that is, from 1. */
  number: number;
  /** How many there will be, where that is settled. */
  questionCount?: number;
  /** When the open question was opened, on the game's clock. */
  openedAt?: number;
  /** It is a second try. */
  isRepeat?: boolean;
  feedback?: Feedback;
  wait?: { from: number; until: number; wasHasty: boolean };
  right: number;
  asked: number;
  accuracy: number | null;
  streak: number;
  bestStreak: number;
  goal: number | null;
  progress: number;
  score: number | null;
  /** Their score is out of this many questions, as they have answered fewer. */
  unmetMinimum?: number;
  track: T['ownView'];
  /** Once the sprint is over: the questions that they missed, with keys, for trying again. */
  missed?: Question[];
}

export interface SprintView<T extends TrackTypes = TrackTypes> {
  pace: 'sprint';
  limitMs: number | null;
  turn: number | null;
  runners: RunnerView[];
  track: T['view'];
  /** The viewer's alone or, on the players' one screen, each person's. */
  own: OwnView<T>[];
}

/** The most missed questions that the last screen offers, and that a review holds. */
export const MOST_MISSED = 30;

/** The latest miss of each question. A compacted save keeps some marks without their questions. */
export function missesOf(marks: Mark[]): Mark[] {
  const missed = marks.filter(({ correct, question }) => !correct && question.prompt.length);
  return [...new Map(missed.map((mark) => [mark.question.id, mark])).values()].slice(-MOST_MISSED);
}

function questionView({ phase, marks, tally }: Runner): Partial<OwnView> {
  if (phase.is === 'answer') {
    const { question, openedAt, isRepeat } = phase;
    return { question: pose(question), number: tally.asked + 1, openedAt, isRepeat };
  }
  if (phase.is !== 'wait' && phase.is !== 'feedback') return {};
  const mark = marks.at(-1)!;
  const wasHasty = !!tally.hasty.at(-1);
  return {
    question: pose(mark.question),
    feedback: feedbackOn(mark),
    wait: phase.is === 'wait' ? { from: phase.from, until: phase.until, wasHasty } : undefined,
  };
}

export function ownView<T extends TrackTypes>(
  state: SprintState<T>,
  track: Track<T>,
  player: number,
): OwnView<T> {
  const { rules, ending } = state;
  const runner = state.runners[player]!;
  const { tally, extraTime, marks, phase } = runner;
  return {
    player,
    phase: ending ? 'over' : phase.is,
    number: tally.asked,
    questionCount: rules.questionCount,
    ...(ending
      ? { missed: missesOf(marks).map(({ question }) => question) }
      : questionView(runner)),
    right: tally.right,
    asked: tally.asked,
    accuracy: accuracyOf(tally),
    streak: streakOf(tally),
    bestStreak: tally.bestStreak,
    goal: goalFor(rules, extraTime),
    progress: tally.progress,
    score: scoreOf(rules, tally, extraTime),
    unmetMinimum: unmetMinimumOf(rules, tally),
    track: track.ownView(state.track, player),
  };
}

export const runnerViews = <T extends TrackTypes>(state: SprintState<T>, track: Track<T>) =>
  state.runners.map(({ isOut }, seat): RunnerView => {
    const { name, computer } = state.seats[seat]!;
    return { name, computer, points: track.points(state.track, seat), isOut };
  });

export function view<T extends TrackTypes>(
  state: SprintState<T>,
  track: Track<T>,
  viewer?: number,
): SprintView<T> {
  const shown = peopleIn(state).filter((seat) => seat === (viewer ?? seat));
  return {
    pace: 'sprint',
    limitMs: limitOf(state),
    turn: state.turn,
    runners: runnerViews(state, track),
    track: track.view(state.track),
    own: shown.map((seat) => ownView(state, track, seat)),
  };
}

/** Ranks by points. Whoever has left comes after all who have not. */
export const rankRunners = (
  runners: RunnerView[],
  scoreOfSeat: (seat: number) => number | null,
): Standing[] =>
  rankPlayers(
    runners,
    runners.map(({ points, isOut }, seat) => ({
      merit: isOut ? -1 : points,
      points,
      score: scoreOfSeat(seat),
    })),
  );

export const placeOf = (runners: RunnerView[], seat: number) =>
  1 + runners.filter(({ points, isOut }) => !isOut && points > runners[seat]!.points).length;
