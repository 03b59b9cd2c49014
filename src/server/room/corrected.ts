// What a teacher's corrections make of a question, and of an answer to it. Every list of corrections
// here has the earliest first.
import { markResponse } from '../../engine/questions/marking/response.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { Bank, ChoiceKey, GapKey, Key } from '../../engine/questions/question.js';
import type { Mark } from '../../engine/questions/record.js';
import { ENGLISH } from '../../engine/translator.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import { likenessOfAnswer, likenessOfChoice, piecesOf } from '../classes/items.js';

type AnyQuestion = Bank[number];

/** As much of a mark as is needed to mark it again. */
export type GivenAnswer = Pick<Mark, 'response' | 'said' | 'correct'> & { question: AnyQuestion };

const latestFirst = (corrections: Correction[], { id }: { id: string }) =>
  corrections.filter(({ questionId }) => questionId === id).reverse();

const areAlike = (a: Prose, b: Prose, key: Key) =>
  likenessOfAnswer(a, key) === likenessOfAnswer(b, key);

function fittedChoices(key: ChoiceKey, old: ChoiceKey): ChoiceKey | undefined {
  const offered = old.choices.map(likenessOfChoice);
  const places = key.choices.map((choice) => offered.indexOf(likenessOfChoice(choice)));
  if (places.length === offered.length && !places.includes(-1)) return key;
  const right = key.right.map((at) => places[at]!);
  if (right.includes(-1) || !key.several !== !old.several) return undefined;
  const feedback = old.feedback?.map((words, at) => (right.includes(at) ? [] : words));
  return { ...old, right, ...(feedback && { feedback }) };
}

/**
 * Questions with one prompt and one right answer share an id, though they may offer other choices or
 * be answered in another way. This gives a new key as it is for one of them, if it can apply at all.
 */
function fitted(key: Key, old: Key): Key | undefined {
  if (key.kind === 'choice' && old.kind === 'choice') return fittedChoices(key, old);
  if (key.kind === 'gaps' && old.kind === 'gaps') {
    if (key.gaps.length !== old.gaps.length) return undefined;
    const gaps = key.gaps.map((gap, at) => fitted(gap, old.gaps[at]!));
    return gaps.includes(undefined) ? undefined : { ...key, gaps: gaps as GapKey[] };
  }
  const isTyped = ({ kind }: Key) => !['choice', 'gaps', 'drag'].includes(kind);
  return key.kind === old.kind || (isTyped(key) && isTyped(old)) ? key : undefined;
}

/** Gives the very same object if its key has never been corrected. */
export function withCorrectedKey<Each extends AnyQuestion>(
  question: Each,
  corrections: Correction[],
): Each {
  // A template's key is a formula, and its `key` is only a sample of what that gives.
  if (question.template) return question;
  for (const each of latestFirst(corrections, question)) {
    if (each.type !== 'key') continue;
    const key = fitted(each.key, question.key);
    if (key) return { ...question, key, answer: each.answer, working: each.working };
  }
  return question;
}

function isAccepted(question: AnyQuestion, said: Prose, corrections: Correction[]): boolean {
  const latest = latestFirst(corrections, question).find(
    (each) => each.type !== 'key' && areAlike(each.said, said, question.key),
  );
  return latest?.type === 'accept';
}

/** A response is its choices' text, which cannot tell one picture from another. */
function picksIn({ choices, several }: ChoiceKey, { response, said = [] }: GivenAnswer): number[] {
  const texts: unknown[] = [response].flat();
  const pieces = piecesOf(said);
  const isPicked = (choice: Prose) =>
    several
      ? texts.includes(plainText(choice)) && piecesOf(choice).every((each) => pieces.includes(each))
      : likenessOfChoice(choice) === likenessOfChoice(said);
  return choices.flatMap((choice, at) => (isPicked(choice) ? at : []));
}

function meetsKey(question: AnyQuestion, given: GivenAnswer): boolean {
  const { key } = question;
  const picks = key.kind === 'choice' ? picksIn(key, given) : undefined;
  if (key.kind === 'choice' && !key.several) return picks!.some((at) => key.right.includes(at));
  const marked = markResponse(question, picks ?? given.response, ENGLISH);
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
  const isTouched = latestFirst(corrections.slice(first), question).some((each) =>
    each.type === 'key' ? fitted(each.key, question.key) : areAlike(each.said, said, question.key),
  );
  if (!isTouched) return given.correct;
  return isAccepted(question, said, corrections) || meetsKey(question, given);
}
