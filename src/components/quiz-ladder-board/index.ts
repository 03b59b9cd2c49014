import { define } from '../../ui/define.js';
import { QuizLadderBoard } from './quiz-ladder-board.js';

define('quiz-ladder-board', QuizLadderBoard);

export { QuizLadderBoard };
export type { GameEventMap } from '../../ui/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'quiz-ladder-board': QuizLadderBoard;
  }
}
