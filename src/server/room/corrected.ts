// What a teacher's corrections make of a question, and of an answer to it. Every list of corrections
// here has the earliest first.
import { markResponse } from '../../engine/questions/marking/response.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { Bank, Key } from '../../engine/questions/question.js';
import type { Mark } from '../../engine/questions/record.js';
import { ENGLISH } from '../../engine/translator.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import { likenessOfAnswer } from '../classes/items.js';

type AnyQuestion = Bank[number];

/** As much of a mark as is needed to mark it again. */
export type GivenAnswer = Pick<Mark, 'response' | 'said' | 'correct'> & { question: AnyQuestion };

const latestFirst = (corrections: Correction[], { id }: { id: string }) =>
  corrections.filter(({ questionId }) => questionId === id).reverse();

const areAlike = (a: Prose, b: Prose, key: Key) =>
  likenessOfAnswer(a, key) === likenessOfAnswer(b, key);

/** Gives the very same object if its key has never been corrected. */
export function withCorrectedKey<Each extends AnyQuestion>(
  question: Each,
  corrections: Correction[],
): Each {
  const latest = latestFirst(corrections, question).find((each) => each.type === 'key');
  if (!latest) return question;
  const { key, answer, working } = latest;
  return { ...question, key, answer, working };
}

function isAccepted(question: AnyQuestion, said: Prose, corrections: Correction[]): boolean {
  const latest = latestFirst(corrections, question).find(
    (each) => each.type !== 'key' && areAlike(each.said, said, question.key),
  );
  return latest?.type === 'accept';
}

function meetsKey(question: AnyQuestion, { response, said = [] }: GivenAnswer): boolean {
  const { key } = question;
  // A response is a choice's text, which cannot tell one picture from another.
  if (key.kind === 'choice' && !key.several)
    return key.right.some((at) => key.choices[at] && areAlike(key.choices[at], said, key));
  const marked = markResponse(question, response, ENGLISH);
  return 'correct' in marked && marked.correct;
}

/** The verdict on an answer that has just been marked by the key that it was dealt with. */
export function verdictUnder(corrections: Correction[], given: GivenAnswer): boolean {
  if (!given.said) return given.correct;
  const question = withCorrectedKey(given.question, corrections);
  const isRight = question === given.question ? given.correct : meetsKey(question, given);
  return isRight || isAccepted(question, given.said, corrections);
}

/**
 * The verdict on an earlier answer, once the corrections from `first` on are made. An answer that
 * none of those is about keeps its verdict, whatever today's marking would say.
 */
export function verdictAfter(
  corrections: Correction[],
  first: number,
  given: GivenAnswer,
): boolean {
  const { said } = given;
  if (!said) return given.correct;
  const question = withCorrectedKey(given.question, corrections);
  const isTouched = latestFirst(corrections.slice(first), question).some(
    (each) => each.type === 'key' || areAlike(each.said, said, question.key),
  );
  if (!isTouched) return given.correct;
  return isAccepted(question, said, corrections) || meetsKey(question, given);
}
