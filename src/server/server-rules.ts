import { serverRules as escape } from '../engine/escape/server-rules.js';
import type { GameTypes } from '../engine/game.js';
import type { ServerRules } from '../engine/server-rules.js';
import { serverRules as quizLadder } from '../engine/quiz-ladder/server-rules.js';
import { serverRules as tilePuzzle } from '../engine/tile-puzzle/server-rules.js';
import type { GameTag } from '../engine/titles.js';

export const SERVER_RULES: Record<GameTag, ServerRules<GameTypes>> = {
  'quiz-ladder-board': quizLadder,
  'escape-board': escape,
  'tile-puzzle': tilePuzzle,
};
