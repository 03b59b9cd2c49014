// Builds each kind of key from what a reader found, and refuses those that could not be played.
import Fraction from 'fraction.js';
import { markAnswer } from '../engine/questions/marking/mark.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { ChoiceKey, Key, TextKey, TypedKey } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { checkChoiceCount, flaw, LIMITS } from './limits.js';
import { hasPicture, isBlank } from './rich-text.js';
import { WORDS } from './wording.js';

export interface Option {
  text: Prose;
  isRight: boolean;
}

/** Choices that speak of the others by their place. */
const POSITIONAL =
  /\b(all|none|both|neither|any) of (the )?(above|these|them)\b|^(both |neither |only )?[a-e] (and|or|nor|&) [a-e]( only)?$|\b(above|below)$/i;

export function choiceKey(given: Option[], several = false, ordered = false): ChoiceKey {
  checkChoiceCount(given.length);
  const byText = new Map<string, Option>();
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
  return {
    ...key,
    ordered:
      ordered || isTrueFalse(key) || choices.some((text) => POSITIONAL.test(plainText(text))),
  };
}

/** Right answers just as they were written, for a salvaged question whose key could not be made. */
export const asWritten = (answers: string[]) =>
  choiceKey(answers.map((text) => ({ text: [text], isRight: true })));

export const isTrueFalse = ({ choices }: ChoiceKey) =>
  choices.length === 2 &&
  /^(true,false|false,true|verdadero,falso|falso,verdadero)$/i.test(choices.map(plainText).join());

export const trueFalseKey = (isTrue: boolean, t: Translator) => ({
  ...choiceKey([
    { text: [t(WORDS.true)], isRight: isTrue },
    { text: [t(WORDS.false)], isRight: !isTrue },
  ]),
  ordered: true,
});

/** The keys that `inSpanish` was given, by those that it made. */
const untranslated = new WeakMap<Key, Key>();

/** For a true-or-false question that was written in Spanish, whatever the language of the page. */
export function inSpanish(key: ChoiceKey, t: Translator): ChoiceKey {
  const first = plainText(key.choices[0]!);
  const isTrueFirst = first === t(WORDS.true) || /^true$/i.test(first);
  const choices = [['Verdadero'], ['Falso']];
  const spanish = { ...key, choices: isTrueFirst ? choices : choices.reverse() };
  untranslated.set(spanish, key);
  return spanish;
}

/** The key from which a question's id is made, which putting its choices in Spanish does not change. */
export function beforeSpanish(key: Key): Key {
  if (key.kind !== 'gaps') return untranslated.get(key) ?? key;
  return { ...key, gaps: key.gaps.map((gap) => beforeSpanish(gap) as typeof gap) };
}

/** None unless the word is true or false, in English or in Spanish. */
export function trueFalseNamed(word: string, t: Translator): ChoiceKey | undefined {
  if (/^(true|false)$/i.test(word)) return trueFalseKey(/^t/i.test(word), t);
  return /^(verdadero|falso)$/i.test(word)
    ? inSpanish(trueFalseKey(/^v/i.test(word), t), t)
    : undefined;
}

export function textKey(
  answers: string[],
  options: Omit<TextKey, 'kind' | 'accepted'> = {},
): TextKey {
  const accepted = [...new Set(answers.map((answer) => answer.trim()).filter(Boolean))];
  if (!accepted.length) flaw('noAnswer');
  return { kind: 'text', accepted, ...options };
}

export const NUMBER =
  /^[-+−]?(\d{1,30} \d{1,9}\/\d{1,9}|\d{1,30}\/\d{1,9}|(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[-+]?\d{1,2})?)$/i;

const isNumber = (text: string) => NUMBER.test(text.trim()) && !/\/0+$/.test(text.trim());

function exact(text: string): Fraction {
  const [digits = '', power = 0] = text
    .trim()
    .replace('−', '-')
    .replace(',', '.')
    .replace(/^\+|\.$/g, '')
    .split(/e/i);
  return new Fraction(digits).mul(new Fraction(10).pow(Number(power)));
}

/** A decimal where there is one that ends, and otherwise a fraction. */
function written(value: Fraction): string {
  const decimal = 10n ** 200n % value.d ? undefined : value.toString(200);
  return decimal ?? value.toFraction();
}

export type NumberAnswer =
  { value: string; tolerance?: string } | { value?: string; least: string; most: string };

const numbersOf = (answer: NumberAnswer) =>
  'least' in answer ? [answer.least, answer.most] : [answer.value, answer.tolerance || '0'];

function textOfNumber(answer: NumberAnswer): string {
  if ('least' in answer) return `${answer.least}..${answer.most}`;
  return Number(answer.tolerance ?? 0) === 0
    ? answer.value
    : `${answer.value} ± ${answer.tolerance}`;
}

export function numberKey(answers: NumberAnswer[]): TypedKey | ChoiceKey {
  if (!answers.length) {
    flaw('noAnswer');
    return asWritten([]);
  }
  const texts = [...answers.slice(0, LIMITS.choices).flatMap(numbersOf), answers[0]!.value || '0'];
  const unreadable = texts.find((text) => !isNumber(text));
  if (unreadable !== undefined) {
    flaw('notANumber', { text: unreadable });
    return asWritten(answers.map(textOfNumber));
  }
  const ranges = answers.slice(0, LIMITS.choices).map((answer) => {
    if ('least' in answer)
      return [exact(answer.least), exact(answer.most)].sort((a, b) => a.compare(b));
    const [value, tolerance] = [exact(answer.value), exact(answer.tolerance || '0').abs()];
    return [value.sub(tolerance), value.add(tolerance)];
  });
  const { value } = answers[0]!;
  const middle = value ? exact(value) : ranges[0]![0]!.add(ranges[0]![1]!).div(2);
  const within = ranges.map((range) => range.map(written) as [string, string]);
  const expected = value?.includes('/') ? middle.toFraction() : written(middle);
  const isExact = within.flat().every((end) => end === written(middle));
  return { kind: 'number', expected, ...(!isExact && { within }) };
}

export function mathsKey(kind: 'point' | 'line', expected: string): TypedKey | undefined {
  try {
    return markAnswer({ kind, expected }, expected).verdict === 'correct'
      ? { kind, expected }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Each prompt on a line of its own, with a list of all the answers to pick from. */
export function matching(prompt: Prose, pairs: [left: Prose, right: string][]) {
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

export const ordering = (prompt: Prose, items: string[]) =>
  matching(
    prompt,
    items.map((item, at) => [[`${at + 1}.`], item]),
  );
