import type { Seat } from '../seats.js';
import type { Deal, Way } from './board.js';
import type { Rules } from './settings.js';
import { inPlay, type Attempt, type State } from './state.js';

export interface AttemptView
  extends Seat, Pick<Attempt, 'hints' | 'startedAt' | 'endedAt' | 'outcome'> {
  /** It is null while the board is covered, or kept from a player who has yet to try. */
  tiles: number[] | null;
  moveCount: number | null;
  hint: Way | 'wanted' | null;
  /** They are shown only once the match is over. */
  moves?: string;
}

export interface TilePuzzleView extends Rules {
  deal: Deal;
  attempts: AttemptView[];
  /** The seats that may act. */
  inPlay: number[];
  par: { moveCount: number; proven: boolean; moves?: string } | null;
}

export const isRace = ({ inTurn, attempts }: TilePuzzleView) => !inTurn && attempts.length > 1;

export function view(state: State): TilePuzzleView {
  const { deal, rules, par, ending } = state;
  const secondHasBegun = rules.inTurn && state.attempts[1]!.startedAt !== null;
  return {
    ...rules,
    deal,
    inPlay: inPlay(state),
    attempts: state.attempts.map((attempt, seat) => {
      const { hints, startedAt, endedAt, outcome, hint, plan, moves } = attempt;
      const isHidden = startedAt === null || (seat === 0 && secondHasBegun && !ending);
      return {
        ...state.seats[seat]!,
        hints,
        startedAt,
        endedAt,
        outcome,
        tiles: isHidden ? null : attempt.tiles,
        moveCount: isHidden ? null : moves.length,
        hint: hint === 'shown' ? (plan![0] as Way) : hint,
        moves: ending ? moves : undefined,
      };
    }),
    par: par && {
      moveCount: par.moves.length,
      proven: par.proven,
      moves: ending ? par.moves : undefined,
    },
  };
}
