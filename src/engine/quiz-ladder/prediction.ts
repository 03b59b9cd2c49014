import type { Prediction } from '../prediction.js';
import type { QuizLadder } from './rules.js';

export const prediction: Prediction<QuizLadder> = {
  complete: (view, { board }) => ({ ...view, board }),
};
