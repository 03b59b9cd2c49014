import { drawQuestion } from './draw.js';
import { markResponse } from './marking/response.js';

/** Sets questions and marks them. Rules are handed one, so a page can show a board without it. */
export const QUESTION_PROVIDER = { draw: drawQuestion, mark: markResponse };

export type QuestionProvider = typeof QUESTION_PROVIDER;
