// Spanish, model-translated: no native speaker has checked it.
import { door } from './door.js';
import { escape } from './escape.js';
import { files } from './files.js';
import { frame } from './frame.js';
import { kit } from './kit.js';
import { questions } from './questions.js';
import { quizLadder } from './quiz-ladder.js';
import { reporter } from './reporter.js';
import { results } from './results.js';
import { room } from './room.js';
import { sprint } from './sprint.js';
import { tilePuzzle } from './tile-puzzle.js';

export default {
  ...frame,
  ...results,
  ...reporter,
  ...room,
  ...door,
  ...kit,
  ...questions,
  ...files,
  ...quizLadder,
  ...escape,
  ...tilePuzzle,
  ...sprint,
};
