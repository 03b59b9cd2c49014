import { readBoard } from '../../engine/quiz-ladder/read-board.js';
import type { GameForm } from '../definition.js';
import { drawPicture } from './art/board.js';
import { DESIGNER, FIELDS, OWN_LAYOUT, SIZES } from './form-wording.js';

const EXAMPLE_BOARD = 'ladders: 4-25, 33-62; snakes: 47-16, 95-56; mines: 12, 70';

export const form: GameForm = {
  summary: DESIGNER.games['quiz-ladder-board'],
  drawThumbnail: (t) => drawPicture(readBoard(undefined, ''), t),
  alone: SIZES.alone['quiz-ladder-board'],
  sharesTrack: true,
  fields: {
    ...FIELDS,
    minutes: FIELDS.minutes.inGame['quiz-ladder-board'],
    turns: { ...FIELDS.turns, isClassicOnly: true },
    finish: { ...FIELDS.finish, isClassicOnly: true },
    board: { ...FIELDS.board, own: { ...OWN_LAYOUT.board, example: EXAMPLE_BOARD, rows: 2 } },
  },
};
