// Makes the key of a question with choices, for one dealing. No two of its choices are the same.
import type Fraction from 'fraction.js';
import { orUnreadable } from '../marking/mark.js';
import { numeralIn, partsOf } from '../marking/own/amount.js';
import { withoutTex } from '../marking/own/tex.js';
import { LONGEST_ANSWER } from '../marking/tidy.js';
import type { Prose } from '../prose.js';
import type { ChoiceKey } from '../question.js';
import { readableText } from '../readable.js';
import { ENGLISH } from '../../translator.js';
import type { Checker } from './checker.js';
import { fail } from './faults.js';
import { formulasIn, textsIn } from './template.js';
import { fillProse, type ValueOf } from './texts.js';
import { powerOfTen } from './value.js';

interface Choice {
  parts: Prose;
  feedback: Prose;
  isRight: boolean;
  /** It holds no variable. */
  isFixed: boolean;
  text: string;
  /** Choices that look alike, or are the same amount, have the same. */
  likeness: string;
}

/** Expressions are compared only with the right answers, and only among so few choices. */
const MOST_EXPRESSIONS = 8;

const PREFIX_POWERS: Record<string, number> = { k: 3, c: -2, m: -3 };

const typedForm = (parts: Prose) =>
  readableText(
    parts.map((part) =>
      typeof part === 'object' && 'tex' in part ? withoutTex(`\\(${part.tex}\\)`) : part,
    ),
  );

/** Gives 50% as 0.5 and 200 cm as 2 m, so that they are seen to be the same. */
function inBaseUnit(value: Fraction, unit = ''): string[] {
  if (unit === '%') return [value.div(100).toFraction(), ''];
  const [, prefix, base] = /^([kcm])([mgl])$/.exec(unit) ?? [];
  if (!prefix || !base) return [value.toFraction(), unit];
  return [value.mul(powerOfTen(PREFIX_POWERS[prefix]!)).toFraction(), base];
}

function numberLikeness(text: string): string | undefined {
  if (text.length > LONGEST_ANSWER) return undefined;
  const read = orUnreadable(() => ({ ...partsOf(text), numeral: numeralIn(text) }), ENGLISH);
  if ('reason' in read || !read.numeral) return undefined;
  return [read.label, ...inBaseUnit(read.numeral.value, read.unit)].join();
}

function likenessOf(parts: Prose, text: string, comparesValues: boolean): string {
  if (JSON.stringify(parts).includes('"tag":"img"')) return JSON.stringify(parts);
  return (comparesValues && numberLikeness(text)) || text;
}

/** Words are not multiplied out, or “evil” would equal “live”. */
function isSameExpression(a: string, b: string, checker: Checker): boolean {
  const isAlgebra = (text: string) =>
    /[\d+^]/.test(text) && /\p{L}/u.test(text) && !/\p{L}{3}/u.test(text);
  return (
    isAlgebra(a) &&
    isAlgebra(b) &&
    checker.isRight({ kind: 'expression', written: [a], form: 'any' }, b)
  );
}

/**
 * A fixed choice that turns out to be the answer becomes the right one, so a teacher may list every
 * possibility. Any other two that are the same spoil the dealing.
 */
function withoutTwins(choices: Choice[]): Choice[] {
  const kept = new Map<string, Choice>();
  for (const choice of choices) {
    const twin = kept.get(choice.likeness);
    if (twin && (twin.isRight ? choice : twin).isFixed && twin.isRight !== choice.isRight) {
      // The fixed one's place is kept, as the order may matter.
      if (twin.isRight) kept.delete(choice.likeness);
      kept.set(choice.likeness, twin.isRight ? twin : choice);
    } else if (twin) fail('sameChoice', { text: choice.text });
    else kept.set(choice.likeness, choice);
  }
  if (kept.size < 2) fail('sameChoice', { text: choices[0]!.text });
  return [...kept.values()];
}

export function dealChoices(
  key: ChoiceKey,
  comparesValues: boolean,
  valueOf: ValueOf,
  checker: Checker,
): ChoiceKey {
  checker.count(key.choices.length);
  const choices = withoutTwins(
    key.choices.map((written, at) => {
      const parts = fillProse(written, valueOf);
      const text = typedForm(parts);
      return {
        parts,
        feedback: fillProse(key.feedback?.[at] ?? [], valueOf),
        isRight: key.right.includes(at),
        isFixed: !formulasIn(textsIn(written)).length,
        text,
        likeness: likenessOf(parts, text, comparesValues),
      };
    }),
  );
  const rights = choices.filter((choice) => choice.isRight);
  if (comparesValues && choices.length <= MOST_EXPRESSIONS) {
    const twin = choices.find(
      (choice) =>
        !choice.isRight && rights.some(({ text }) => isSameExpression(text, choice.text, checker)),
    );
    if (twin) fail('sameChoice', { text: twin.text });
  }
  return {
    ...key,
    choices: choices.map(({ parts }) => parts),
    right: rights.map((choice) => choices.indexOf(choice)),
    ...(key.feedback && { feedback: choices.map(({ feedback }) => feedback) }),
  };
}
