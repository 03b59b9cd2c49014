export { createMatch, restoreMatch } from './create-match.js';
export { GameError, type ErrorCode } from './errors.js';
export { escapeGame, type Happening as EscapeHappening } from './escape/game.js';
export type { EscapeOptions } from './escape/settings.js';
export type { EscapeAction } from './escape/state.js';
export type { EndReason } from './game.js';
export type { Match } from './match.js';
export { markAnswer, type Verdict } from './questions/marking/mark.js';
export type { Point, Response, TypedKey } from './questions/question.js';
export type { Board } from './quiz-ladder/board.js';
export { quizLadderGame, type Happening as QuizLadderHappening } from './quiz-ladder/game.js';
export type { QuizLadderOptions } from './quiz-ladder/settings.js';
export type { QuizLadderAction } from './quiz-ladder/state.js';
export type { Standing } from './standings.js';
export type { Deal, Solution, Way } from './tile-puzzle/board.js';
export {
  solveTiles,
  tilePuzzleGame,
  type Happening as TilePuzzleHappening,
} from './tile-puzzle/game.js';
export type { TilePuzzleOptions } from './tile-puzzle/settings.js';
export type { TilePuzzleAction } from './tile-puzzle/state.js';
