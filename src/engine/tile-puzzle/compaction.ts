import { latest, type Compaction } from '../compaction.js';
import { withSprintCompaction, type TrackCompaction } from '../sprint/compaction.js';
import type { TilePuzzle } from './rules.js';
import { FORGOTTEN } from './state.js';
import type { PuzzleTrack } from './track.js';

const PUSHES_A_STEP = 8;

const classic: Compaction<TilePuzzle> = {
  compact({ attempts }, detail) {
    for (const attempt of attempts) {
      attempt.pushes = latest(attempt.pushes, detail * PUSHES_A_STEP);
      if (!detail) attempt.moves = FORGOTTEN.repeat(attempt.moves.length);
    }
  },
};

const ofTrack: TrackCompaction<PuzzleTrack> = {
  compact({ puzzles }, detail) {
    for (const puzzle of puzzles) puzzle.pushes = latest(puzzle.pushes, detail * PUSHES_A_STEP);
  },
};

export const compaction = withSprintCompaction(classic, ofTrack);
