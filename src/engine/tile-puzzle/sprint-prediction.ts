import { copy } from '../copy.js';
import type { Prediction } from '../prediction.js';
import type { Sprint } from '../sprint/rules.js';
import { isSolved } from './board.js';
import { positionOf } from './state.js';
import { movesOn, slideOn, type PuzzleTrack } from './track.js';

/** Shows a slide in a room at once, so that a run of them does not wait for the server. */
export const puzzleSprintPrediction: Prediction<Sprint<PuzzleTrack>> = {
  predict(view, action) {
    if (action.type === 'answer' || action.type === 'continue') return undefined;
    const own = view.own[0]!;
    const { player } = own;
    const puzzle = copy(own.track);
    const happening = slideOn(puzzle, action);
    // Only the server knows the next deal.
    const moves = isSolved(positionOf(puzzle.deal, puzzle.tiles)) ? [] : movesOn(puzzle, player);
    return {
      view: { ...view, own: [{ ...own, track: puzzle }] },
      actions: [{ type: 'answer', player }, ...moves],
      happening,
    };
  },
  isRoutine: ({ type }) => type === 'slide',
};
