import type { Game } from '../game.js';
import type { Way } from './board.js';
import { solveRowByRow } from './row-by-row.js';
import type { TilePuzzle } from './rules.js';
import { endAttempt, slide } from './sliding.js';
import { inPlay, positionOf, type State, type TilePuzzleHappening } from './state.js';

/** The pace at which a page or a server moves for a computer. */
const COMPUTER_MOVE_MS = 900;

/** Makes all the computer's remaining moves, each at the time that it would have been made. */
function playOut(state: State, seat: number, now: number): TilePuzzleHappening {
  const attempt = state.attempts[seat]!;
  const deadline = attempt.startedAt! + (state.rules.limitMs ?? Infinity);
  const plan = attempt.plan ?? solveRowByRow(positionOf(state.deal, attempt.tiles));
  for (const [index, gap] of [...plan].entries()) {
    const at = now + (index + 1) * COMPUTER_MOVE_MS;
    if (at >= deadline) endAttempt(state, seat, 'timed-out', deadline);
    else slide(state, seat, gap as Way, 1, at);
    if (attempt.outcome) break;
  }
  return { type: attempt.outcome!, player: seat };
}

function finishForComputer(state: State, now: number): TilePuzzleHappening[] {
  const [seat] = inPlay(state);
  const hasPersonFinished = state.attempts.some(
    ({ outcome }, each) => outcome && !state.seats[each]!.computer,
  );
  const isWaiting = seat !== undefined && state.seats[seat]!.computer && hasPersonFinished;
  return isWaiting ? [playOut(state, seat, now)] : [];
}

/**
 * Adds the rule that nobody waits for a computer: once its rival has finished, so does it.
 * A room's round that was dealt before this rule goes on without it, which `applies` allows for.
 */
export const withQuickFinish = (
  game: Game<TilePuzzle>,
  applies: (state: State) => boolean = () => true,
): Game<TilePuzzle> => ({
  ...game,
  apply: (state, action, context) => [
    ...game.apply(state, action, context),
    ...(applies(state) ? finishForComputer(state, context.now) : []),
  ],
});
