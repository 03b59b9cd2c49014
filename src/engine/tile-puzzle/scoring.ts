import type { Review } from '../questions/record.js';
import { rankPlayers } from '../standings.js';
import { difficultyOf } from './read-deal.js';
import { timeTaken, type Attempt, type State } from './state.js';

const MOST_POINTS = 10_000;
/** The effort, in moves, that earns half the points: about twice a usual par. */
const HALFWAY = { easy: 50, normal: 100, hard: 150 };
const SECONDS_A_MOVE = 10;
const MOVES_A_HINT = 3;

/** This is longer than any game, so that time only breaks a tie on moves. */
const MS_A_MOVE = 1e11;

const movesCharged = ({ moves, hints }: Attempt) => moves.length + MOVES_A_HINT * hints;

function pointsOf({ deal }: State, attempt: Attempt): number {
  const effort = movesCharged(attempt) + timeTaken(attempt) / 1000 / SECONDS_A_MOVE;
  const halfway = HALFWAY[difficultyOf(deal)!];
  return Math.ceil((MOST_POINTS * halfway) / (halfway + effort));
}

/** Beating a par that was only the best found earns 1, and does not pay for hints. */
const scoreOf = ({ par }: State, attempt: Attempt) =>
  par && Math.min(par.moves.length, attempt.moves.length) / movesCharged(attempt);

export const standings = (state: State) =>
  rankPlayers(
    state.seats,
    state.attempts.map((attempt, seat) => {
      const isSolved = attempt.outcome === 'solved';
      const score = isSolved ? scoreOf(state, attempt) : 0;
      return {
        merit: isSolved ? -attempt.moves.length * MS_A_MOVE - timeTaken(attempt) : -Infinity,
        points: isSolved ? pointsOf(state, attempt) : 0,
        score: state.seats[seat]!.computer ? null : score,
      };
    }),
  );

export const review = ({ attempts, par }: State): Review[] =>
  attempts.map((attempt) => ({
    topics: [],
    missed: [],
    figures: {
      moves: attempt.moves.length,
      ...(par && { par: par.moves.length }),
      seconds: Math.floor(timeTaken(attempt) / 1000),
      hints: attempt.hints,
    },
  }));
