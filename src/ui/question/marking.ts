// Sets questions and marks answers in a page. The rules for a teacher's typed answers are as large
// as all the rest of the marking, so they and the dealer download only with the questions that use them.
import { drawQuestion } from '../../engine/questions/draw.js';
import { dispatch, type OwnMarker } from '../../engine/questions/marking/dispatch.js';
import type { QuestionProvider } from '../../engine/questions/provider.js';
import { dealer, ownMarking } from './extras.js';
import { QUESTION } from './wording.js';

/** A bank brings the rules with it, so only a question that has come some other way can be early. */
const markOwn: OwnMarker = (key, text, context) =>
  ownMarking?.markOwn(key, text, context) ?? { reason: context.t(QUESTION.notReady) };

export const QUESTION_PROVIDER: QuestionProvider = {
  // No match asks a question until its bank and its topics have loaded, and they bring the dealer.
  draw: (request) => drawQuestion(request, dealer!),
  mark: (question, response, t) => dispatch(question, response, t, markOwn),
};
