import type { Translator } from '../translator.js';
import type { Wanted } from './deck.js';
import { drawQuestion, type QuestionRequest } from './draw.js';
import { ALL_TOPICS } from './library/all.js';
import { createDealer } from './library/dealer.js';
import type { Markable, Marked } from './marking/dispatch.js';
import { markResponse } from './marking/response.js';
import type { Question } from './question.js';
import type { Mark } from './record.js';

/** Sets questions and marks them. Rules are handed one, so a page can show a board without it. */
export interface QuestionProvider {
  draw(request: QuestionRequest): Question;
  mark(question: Markable, response: unknown, t: Translator): Marked;
  /** What `draw` will give a pupil with these marks, if their next question is one for review. */
  reviewFor?(marks: readonly Mark[]): Wanted | undefined;
}

export const DEALER = createDealer(ALL_TOPICS);

export const QUESTION_PROVIDER: QuestionProvider = {
  draw: (request) => drawQuestion(request, DEALER),
  mark: markResponse,
};
