// Puts a key's right answers into words.
import { withUnit } from '../engine/questions/amount-keys.js';
import { listed } from '../engine/questions/marking/dispatch.js';
import { pointText } from '../engine/questions/placing.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type {
  Key,
  MathsKey,
  QuantityKey,
  Range,
  TypedInKey,
  Unit,
} from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { NUMBER } from './number-key.js';
import { plainProse } from './rich-text.js';
import { WORDS } from './wording.js';

/** Gives the right answers as a teacher would type them, so that they can be read again. */
export function textsOf(key: TypedInKey): string[] {
  if (key.kind === 'text') return key.accepted;
  if (key.kind === 'expression' || key.kind === 'date') return key.written;
  if (key.written) return key.written;
  const inUnit = (ranges: Range[], unit?: Unit) =>
    ranges.map(([least, most]) => withUnit(least === most ? least : `${least}..${most}`, unit));
  const ranges = key.within ?? [[key.expected, key.expected]];
  if (key.kind !== 'quantity') return inUnit(ranges);
  const others = (key.others ?? []).flatMap(({ name, within }) =>
    inUnit(within, { ...key.unit, name }),
  );
  return [...inUnit(ranges, key.unit), ...others];
}

/** A wildcard between two words stands for a space, or for anything else. */
const withoutWildcards = (text: string) => text.replaceAll('*', ' ').replace(/ +/g, ' ').trim();

const asMaths = (text: string): Prose =>
  /^[-\d\s/^().+=a-z]+$/i.test(text) && !/\d \d{3}|\d ?[ex] ?-?\d|\+\/?-|\.\.|[a-z]{3}/i.test(text)
    ? [{ maths: text }]
    : plainProse(text);

/** Lists every right answer, or for a question with gaps, the first of each gap's. */
export function answersTo(key: Key): Prose[] {
  switch (key.kind) {
    case 'choice':
      return key.right.map((at) => key.choices[at]!);
    case 'text':
      return key.accepted.map((text) => plainProse(key.wildcards ? withoutWildcards(text) : text));
    case 'gaps':
      return key.gaps.map((gap) => answersTo(gap)[0]!);
    case 'drag':
      return [[{ maths: key.example.map(pointText).join(', ') }]];
    case 'date':
      return key.written.map(plainProse);
    case 'quantity':
      return (key.written ?? [withUnit(key.expected, key.unit)]).map(plainProse);
    case 'expression':
      return key.written.map(asMaths);
    default:
      return key.written?.map(asMaths) ?? [[{ maths: key.expected }]];
  }
}

/** Whether the key says no more than its value does, as `2.50` and `2 1/2` do not. */
export const isPlainNumber = ({ kind, written }: MathsKey | QuantityKey) =>
  !written || (kind === 'number' && written.every((text) => NUMBER.test(text)));

/**
 * Lists the right answers from which ids and signatures are made. Those are stored, so these must
 * not change with how an answer is marked or shown.
 */
export function identifyingAnswers(key: Key): Prose[] {
  const asWords = (texts: string[]) => texts.map((text) => [text]);
  switch (key.kind) {
    case 'choice':
    case 'drag':
      return answersTo(key);
    case 'gaps':
      return key.gaps.map((gap) => identifyingAnswers(gap)[0]!);
    case 'text':
      return asWords(
        key.accepted.map((text) => (key.wildcards ? text.replaceAll('*', '').trim() : text)),
      );
    case 'date':
    case 'expression':
      return asWords(key.written);
    default:
      return asWords(isPlainNumber(key) ? [key.expected] : key.written!);
  }
}

function joined(key: Key, answers: Prose[], t: Translator): Prose {
  const [least, most] = ('within' in key && !key.written && key.within?.[0]) || [];
  if (least !== most)
    return [t(WORDS.range, { answer: plainText(answers[0]!), least: least!, most: most! })];
  if (key.kind === 'gaps') return listed(answers, '; ');
  return listed(answers, 'several' in key && key.several ? ', ' : t(WORDS.or));
}

/** The right answer as a pupil is shown it. */
export const answerShown = (key: Key, t: Translator) => joined(key, answersTo(key), t);

export const answerInId = (key: Key, t: Translator) =>
  plainText(joined(key, identifyingAnswers(key), t));
