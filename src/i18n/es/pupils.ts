// Spanish, model-translated: no native speaker has checked it.
import { door } from './door.js';
import { escape } from './escape.js';
import { platformExports } from './exports.js';
import { files } from './files.js';
import { frame } from './frame.js';
import { kit } from './kit.js';
import { questions } from './questions.js';
import { quizLadder } from './quiz-ladder.js';
import { reading } from './reading.js';
import { reporter } from './reporter.js';
import { results } from './results.js';
import { room } from './room.js';
import { sprint } from './sprint.js';
import { tables } from './tables.js';
import { tilePuzzle } from './tile-puzzle.js';
import { typedQuizzes } from './typed-quizzes.js';
import { variables } from './variables.js';
import { diagrams } from './diagrams.js';

export default {
  ...frame,
  ...results,
  ...reporter,
  ...room,
  ...door,
  ...kit,
  ...questions,
  ...files,
  ...reading,
  ...tables,
  ...variables,
  ...diagrams,
  ...typedQuizzes,
  ...platformExports,
  ...quizLadder,
  ...escape,
  ...tilePuzzle,
  ...sprint,
};
