import type { Board } from '../../engine/quiz-ladder/board.js';
import type { QuizLadder } from '../../engine/quiz-ladder/rules.js';
import { quizLadderDefinition } from '../../games/quiz-ladder/definition.js';
import { propertiesFor } from '../../runtime/attributes.js';
import { QuestionGameElement } from '../../runtime/question-game-element.js';
import { loadReporter } from '../lms-reporter/load.js';

/**
 * Snakes and Ladders in which maths decides what the special squares do.
 *
 * @tag quiz-ladder-board
 *
 * @csspart board - The board and its tokens.
 * @csspart turn - The Turn list.
 * @csspart dice - The dice.
 * @csspart commentary - The words that tell what has just happened.
 * @csspart players - The list of players and their squares.
 * @csspart question - The question card.
 * @csspart answer - The field for a typed answer.
 * @csspart choice - Each answer to choose from.
 * @csspart check - The Check button.
 * @csspart feedback - The verdict, the answer and the working.
 *
 * @cssprop --chalk-check - The Check button, under dark text.
 */
export class QuizLadderBoard extends QuestionGameElement<QuizLadder> {
  static override properties = propertiesFor(quizLadderDefinition.options);

  /** `random`, or a board of your own: `ladders: 4-14; snakes: 17-7; mines: 5, 12`. */
  declare board?: string | Partial<Board>;

  /** One die or two. */
  declare dice?: number;

  /** With `manual`, each player picks their own name from the Turn list. */
  declare turns?: 'auto' | 'manual';

  /** With `all`, play goes on for the remaining places. */
  declare finish?: 'first' | 'all';

  constructor() {
    super(quizLadderDefinition, loadReporter);
  }
}
