import { readBoard } from '../../engine/quiz-ladder/read-board.js';
import type { QuizLadder } from '../../engine/quiz-ladder/rules.js';
import { given } from '../../engine/settings.js';
import type { Cover } from '../../ui/setup/preview.js';
import { drawPicture } from './art/board.js';

export const cover: Cover<QuizLadder> = {
  draw: (options, seed, t) => ({
    picture: drawPicture(readBoard(given(options, 'board'), seed), t),
  }),
};
