// Marks answers in a page. The rules for a teacher's typed answers are as large as all the rest of
// the marking, so they download only with a teacher's questions.
import { drawQuestion } from '../../engine/questions/draw.js';
import { dispatch, type OwnMarker } from '../../engine/questions/marking/dispatch.js';
import type * as OwnMarking from '../../engine/questions/marking/own/index.js';
import { DEALER, type QuestionProvider } from '../../engine/questions/provider.js';
import { QUESTION } from './wording.js';

/** It is absent until it has loaded. */
export let ownMarking: typeof OwnMarking | undefined;

export async function loadOwnMarking(): Promise<void> {
  ownMarking = await import('../../engine/questions/marking/own/index.js');
}

/** A bank brings the rules with it, so only a question that has come some other way can be early. */
const markOwn: OwnMarker = (key, text, context) =>
  ownMarking?.markOwn(key, text, context) ?? { reason: context.t(QUESTION.notReady) };

export const QUESTION_PROVIDER: QuestionProvider = {
  draw: (request) => drawQuestion(request, DEALER),
  mark: (question, response, t) => dispatch(question, response, t, markOwn),
};
