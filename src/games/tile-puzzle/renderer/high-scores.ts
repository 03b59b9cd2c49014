import type { Snapshot } from '../../../engine/snapshot.js';
import { difficultyOf } from '../../../engine/tile-puzzle/read-deal.js';
import type { TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import { timeTaken } from '../../../engine/tile-puzzle/state.js';
import { isRace, type TilePuzzleView } from '../../../engine/tile-puzzle/view.js';
import { offerHighScore, type League } from '../../../ui/high-scores/store.js';
import { noteRefused, noteShown, wasShown } from './shown-deals.js';

export const leagueOf = ({ deal, attempts }: TilePuzzleView): League => ({
  difficulty: difficultyOf(deal)!,
  people: attempts.filter(({ computer }) => !computer).length,
});

/**
 * Offers a high score for each person who solved the deal with no hint, and had seen no solution.
 */
export function keepHighScores(
  { view, standings, matchId }: Snapshot<TilePuzzle>,
  mayStore: boolean,
) {
  const { deal, attempts, par } = view;
  const isBarred = wasShown(deal, matchId);
  for (const { player, name, points } of standings) {
    const attempt = attempts[player]!;
    if (attempt.outcome !== 'solved' || attempt.hints || attempt.computer) continue;
    const score = { name, points, moves: attempt.moveCount!, ms: timeTaken(attempt) };
    if (isBarred) noteRefused(deal, matchId, mayStore);
    else offerHighScore({ ...leagueOf(view), ...score, id: `${matchId}:${player}` }, mayStore);
  }
  // Whoever did not finish is now offered par's moves. Others see them only if they watch the
  // replay.
  const isOffered = par?.moves && attempts.some(({ outcome }) => outcome !== 'solved');
  if (isOffered || hasRaceShownSolution(view)) noteShown(deal, mayStore);
}

/** In a race each player sees the other's board, so one who finishes has shown a solution. */
export const hasRaceShownSolution = (view: TilePuzzleView) =>
  isRace(view) && view.attempts.some(({ outcome }) => outcome === 'solved');
