import { formOf } from '../banks/editing.js';
import { freeId, signatureOf } from '../banks/likeness.js';
import { mendedQuestion, questionOf } from '../banks/read-form.js';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import type { Editing, QuestionSet } from './draft.js';
import { DESIGNER } from './wording.js';

/** Gives the set with the editor's question in it, or throws the reason why that cannot be saved. */
export function withQuestion(
  questionSet: QuestionSet,
  { form, id: oldId, mends }: Editing,
  t: Translator,
): QuestionSet {
  const before = questionSet.questions.find(({ id }) => id === oldId);
  const mended = questionSet.skipped.find(({ where }) => where === mends);
  const written = mended ? mendedQuestion(form, mended, t) : questionOf(form, t, before);
  if (before && JSON.stringify(form) === JSON.stringify(formOf(before))) return questionSet;
  const others = questionSet.questions.filter((each) => each !== before);
  if (!before && others.some((other) => signatureOf(other) === signatureOf(written)))
    throw new GameError('bad-questions', DESIGNER.twice);

  // Saves know a question by its id, so it keeps that while its words and answer stay the same.
  const keepsId = before?.id.startsWith(written.id);
  const id = keepsId ? before!.id : freeId(written.id, new Set(others.map((other) => other.id)));
  const question = { ...written, id };

  // The question's history moves to its new id, so that its row is still known if its file is read again.
  const { [oldId ?? id]: editedFrom, ...edited } = questionSet.edited;
  const { [oldId ?? id]: origin, ...origins } = questionSet.origins;
  delete edited[id];
  delete origins[id];
  const signature = before
    ? (editedFrom ?? origin?.signature ?? signatureOf(before))
    : mended?.signature;
  if (signature) edited[id] = signature;
  if (before && origin) origins[id] = origin;

  return {
    ...questionSet,
    questions: before
      ? questionSet.questions.map((each) => (each === before ? question : each))
      : [question, ...questionSet.questions],
    skipped: questionSet.skipped.filter((each) => each !== mended),
    edited,
    origins,
  };
}
