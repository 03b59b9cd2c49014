import { latest, type Compaction } from '../compaction.js';
import type { TilePuzzle } from './rules.js';
import { FORGOTTEN } from './state.js';

const PUSHES_A_STEP = 8;

export const compaction: Compaction<TilePuzzle> = {
  compact({ attempts }, detail) {
    for (const attempt of attempts) {
      attempt.pushes = latest(attempt.pushes, detail * PUSHES_A_STEP);
      if (!detail) attempt.moves = FORGOTTEN.repeat(attempt.moves.length);
    }
  },
};
