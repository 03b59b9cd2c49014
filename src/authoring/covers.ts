// The one shared file that knows every game: a teacher picks one by its picture.
import { readMap } from '../engine/escape/read-map.js';
import { readBoard } from '../engine/quiz-ladder/read-board.js';
import type { GameTag } from '../engine/titles.js';
import type { Translator } from '../engine/translator.js';
import { drawPicture as drawMap } from '../games/escape/art/map.js';
import { drawPicture as drawBoard } from '../games/quiz-ladder/art/board.js';
import { drawTarget } from '../games/tile-puzzle/art/tiles.js';

export const coversIn = (t: Translator): Record<GameTag, unknown> => ({
  'quiz-ladder-board': drawBoard(readBoard(undefined, ''), t),
  'escape-board': drawMap(readMap('short', ''), t),
  'tile-puzzle': drawTarget('ABCDEFDEACBFAEDCBAFCDEBAF'),
});
