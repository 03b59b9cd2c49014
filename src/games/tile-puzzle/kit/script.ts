// What an Arduino kit shows during Tile Puzzle, and what its buttons do.
import type { TilePuzzle } from '../../../engine/tile-puzzle/rules.js';
import type { PuzzleTrack } from '../../../engine/tile-puzzle/track.js';
import { timeTaken } from '../../../engine/tile-puzzle/state.js';
import type { KitScene, KitScreen } from '../../../hardware/script.js';
import { withSprintScreens } from '../../../hardware/sprint-script.js';
import { KIT } from '../../../hardware/wording.js';
import { minutesAndSeconds } from '../../../ui/time-text.js';
import { TILE_KIT } from './wording.js';

/** This many characters are left for a name on a line of the display. */
const NAME_WIDTH = 9;

function screenFor(scene: KitScene<TilePuzzle>): KitScreen {
  const { t, view, seat, actions, now, press, pause, nameOf } = scene;
  const player = seat ?? view.inPlay[0] ?? 0;
  const attempt = view.attempts[player];
  if (!attempt?.tiles) {
    const turn = t(TILE_KIT.turn, { name: nameOf(view.inPlay[0] ?? 0, NAME_WIDTH) });
    return { lines: [turn, t(actions.length ? KIT.start : KIT.wait)], green: press('start') };
  }
  const time = minutesAndSeconds(timeTaken(attempt, now));
  const count = t(TILE_KIT.count, { moves: attempt.moveCount!, time });
  if (!actions.length) return { lines: [count, t(attempt.outcome ? TILE_KIT.finished : KIT.wait)] };
  return { lines: [count, t(TILE_KIT.pause)], red: pause, ticks: true };
}

export const script = withSprintScreens<TilePuzzle, PuzzleTrack>(
  { screenFor },
  ({ track }, _view, t) => t(TILE_KIT.spare, { moves: track.spareMoves }),
);
