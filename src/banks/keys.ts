// Builds each kind of key from what a reader found, and refuses those that could not be played.
import { markAnswer } from '../engine/questions/marking/mark.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { ChoiceKey, TextKey, TypedKey } from '../engine/questions/question.js';
import { indexOfTrue } from '../engine/questions/true-false.js';
import { hasPicture, isBlank } from './rich-text.js';
import { checkChoiceCount, flaw } from './skips.js';

export interface Choice {
  text: Prose;
  isRight: boolean;
  /** It is kept only for a wrong choice. */
  feedback?: Prose;
}

/** Matches a choice that speaks of the others by their place, so that they must not be shuffled. */
const POSITIONAL =
  /\b(all|none|both|neither|any) of (the )?(above|these|them)\b|^(both |neither |only )?[a-e] (and|or|nor|&) [a-e]( only)?$|\b(above|below)$/i;

export function choiceKey(given: Choice[], several = false, ordered = false): ChoiceKey {
  checkChoiceCount(given.length);
  const byText = new Map<string, Choice>();
  const options = given.filter(({ text }) => !isBlank(text));
  for (const option of options) {
    const text =
      hasPicture(option.text) || option.text.length > 1 || typeof option.text[0] !== 'string'
        ? JSON.stringify(option.text)
        : plainText(option.text);
    if ((byText.get(text) ?? option).isRight !== option.isRight)
      flaw('sameChoice', { text: plainText(option.text) });
    byText.set(text, option);
  }
  const right = options.flatMap(({ isRight }, at) => (isRight ? at : []));
  if (!right.length) flaw('noAnswer');
  if (byText.size < 2) flaw('oneChoice');
  const choices = options.map(({ text }) => text);
  const key: ChoiceKey = { kind: 'choice', choices, right, several };
  const feedback = options.map(({ isRight, feedback = [] }) =>
    isRight || isBlank(feedback) ? [] : feedback,
  );
  if (feedback.some(({ length }) => length)) key.feedback = feedback;
  return {
    ...key,
    ordered:
      ordered || isTrueFalse(key) || choices.some((text) => POSITIONAL.test(plainText(text))),
  };
}

/** Counts from 0 for A, in either case. It is `NaN` for no letter. */
export const indexOfLetter = (letter: string) => parseInt(letter, 36) - 10;

/** Lists right answers just as they were written, for a salvaged question whose key could not be made. */
export const keyAsWritten = (answers: string[]) =>
  choiceKey(answers.map((text) => ({ text: [text], isRight: true })));

export const isTrueFalse = ({ choices }: ChoiceKey) => indexOfTrue(choices) !== undefined;

export function textKey(
  answers: string[],
  options: Omit<TextKey, 'kind' | 'accepted'> = {},
): TextKey {
  const accepted = [...new Set(answers.map((answer) => answer.trim()).filter(Boolean))];
  if (!accepted.length) flaw('noAnswer');
  return { kind: 'text', accepted, ...options };
}

/** Gives nothing unless the marker can read the answer, and finds it right. */
export function mathsKey(kind: 'point' | 'line', expected: string): TypedKey | undefined {
  try {
    return markAnswer({ kind, expected }, expected).verdict === 'correct'
      ? { kind, expected }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Puts each prompt on a line of its own, with a list of all the answers to pick from. */
export function matchingQuestion(prompt: Prose, pairs: [left: Prose, right: string][]) {
  checkChoiceCount(pairs.length);
  const answers = [...new Set(pairs.map(([, right]) => right))];
  const asked = pairs.filter(([left]) => !isBlank(left));
  // Rows that read the same cannot be told apart, so each takes any of their answers.
  const names = asked.map(([left]) => JSON.stringify(left));
  const gaps = names.map((name) => {
    const rights = asked.flatMap(([, right], at) => (names[at] === name ? right : []));
    return choiceKey(answers.map((text) => ({ text: [text], isRight: rights.includes(text) })));
  });
  const rows = asked.map(([left], gap) => ({ tag: 'div', children: [...left, ' ', { gap }] }));
  return {
    prompt: [{ tag: 'div', children: prompt }, ...rows],
    key: { kind: 'gaps' as const, gaps },
  };
}

export const orderingQuestion = (prompt: Prose, items: string[]) =>
  matchingQuestion(
    prompt,
    items.map((item, at) => [[`${at + 1}.`], item]),
  );
