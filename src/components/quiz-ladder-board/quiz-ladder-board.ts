import { property } from 'lit/decorators.js';
import type { Board } from '../../engine/quiz-ladder/board.js';
import type { QuizLadder } from '../../engine/quiz-ladder/rules.js';
import {
  readSettings,
  SEATING,
  type QuizLadderOptions,
} from '../../engine/quiz-ladder/settings.js';
import { drawPicture } from '../../games/quiz-ladder/art/board.js';
import { QUIZ_LADDER } from '../../games/quiz-ladder/wording.js';
import { AskingElement } from '../../runtime/bank/asking-element.js';
import { numeric } from '../../runtime/converters.js';
import type { GameKind } from '../../ui/scene.js';

const KIND: GameKind<QuizLadder> = {
  tag: 'quiz-ladder-board',
  words: QUIZ_LADDER,
  seating: SEATING,
  preview(options, seed, t) {
    const { seats, rules } = readSettings(options, seed, t);
    return {
      seats,
      drawPicture: () => drawPicture(rules.board, t),
      takesComputers: !rules.manualTurns,
      asksQuestions: true,
    };
  },
  load: async () => (await import('../../games/quiz-ladder/renderer/index.js')).renderer,
  loadKit: async () => (await import('../../games/quiz-ladder/kit/script.js')).script,
  loadPrediction: async () => (await import('../../engine/quiz-ladder/prediction.js')).prediction,
  loadCompaction: async () => (await import('../../engine/quiz-ladder/compaction.js')).compaction,
};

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
export class QuizLadderBoard extends AskingElement<QuizLadder> {
  /** Whole topics or single question families, with commas between. */
  @property() topics?: string | readonly string[];

  /** `random`, or a board of your own: `ladders: 4-14; snakes: 17-7; mines: 5, 12`. */
  @property() board?: string | Partial<Board>;

  /** One die or two. */
  @property({ converter: numeric }) dice?: number;

  /** With `manual`, each player picks their own name from the Turn list. */
  @property() turns?: 'auto' | 'manual';

  /** With `all`, play goes on for the remaining places. */
  @property() finish?: 'first' | 'all';

  /** @internal */
  override readonly kind = KIND;

  /** @internal */
  override get options(): QuizLadderOptions {
    const { topics, board, dice, turns, finish } = this;
    return { ...super.options, topics, board, dice, turns, finish };
  }
}
