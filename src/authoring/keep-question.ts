import { formOf, mendedQuestion, questionOf } from '../banks/editing.js';
import { freeId, signatureOf } from '../banks/likeness.js';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import { DESIGNER } from './wording.js';
import type { Editing, Pile } from './work.js';

/** The pile with the editor's question in it. Throws the reason if the question cannot be kept. */
export function withQuestion(pile: Pile, { form, id: oldId, mends }: Editing, t: Translator): Pile {
  const before = pile.questions.find(({ id }) => id === oldId);
  const mended = pile.skipped.find(({ where }) => where === mends);
  const written = mended ? mendedQuestion(form, mended, t) : questionOf(form, t, before);
  if (before && JSON.stringify(form) === JSON.stringify(formOf(before))) return pile;
  const others = pile.questions.filter((each) => each !== before);
  if (!before && others.some((other) => signatureOf(other) === signatureOf(written)))
    throw new GameError('bad-questions', DESIGNER.twice);

  // Saves know a question by its id, so it keeps that while its words and answer stay the same.
  const keepsId = before?.id.startsWith(written.id);
  const id = keepsId ? before!.id : freeId(written.id, new Set(others.map((other) => other.id)));
  const question = { ...written, id };

  const { [oldId ?? id]: editedFrom, ...edited } = pile.edited;
  const { [oldId ?? id]: origin, ...origins } = pile.origins;
  delete edited[id];
  delete origins[id];
  const signature = before
    ? (editedFrom ?? origin?.signature ?? signatureOf(before))
    : mended?.signature;
  if (signature) edited[id] = signature;
  if (before && origin) origins[id] = origin;

  return {
    ...pile,
    questions: before
      ? pile.questions.map((each) => (each === before ? question : each))
      : [question, ...pile.questions],
    skipped: pile.skipped.filter((each) => each !== mended),
    edited,
    origins,
  };
}
