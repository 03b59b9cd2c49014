// Settles how a typed answer is marked: as its file says, or else as its text and its prompt show.
import { amountIn } from '../../engine/questions/amount-keys.js';
import { numeralIn } from '../../engine/questions/marking/own/amount.js';
import { datesIn } from '../../engine/questions/marking/own/date.js';
import { withoutTex } from '../../engine/questions/marking/own/tex.js';
import type { GapKey, MathsKey, TextKey, TypedInKey } from '../../engine/questions/question.js';
import { mathsKey, textKey } from '../keys.js';
import { LIMITS } from '../limits.js';
import { textsOf } from '../right-answers.js';
import { checkChoiceCount, doubt, flaw } from '../skips.js';
import { DOUBTS } from '../wording.js';
import { amountsKey } from './amounts.js';
import { parseForm, withForm } from './forms.js';
import {
  ALGEBRA,
  datesWrittenIn,
  ifReadable,
  isReadableExpression,
  kindOfText,
} from './tell-kind.js';

export const TYPED_KINDS = [
  'text',
  'number',
  'quantity',
  'expression',
  'date',
  'point',
  'line',
] as const;

export type TypedKind = (typeof TYPED_KINDS)[number];

/** How a file, or a teacher in the editor, says that a typed answer is to be marked. */
export interface Marking {
  kind?: string;
  form?: string;
}

/** A spreadsheet shows a date so, and may have dropped its century, its day or its year. */
const REWRITTEN_DATE = /^(\d\d?-)?\p{L}{3,4}\.?-\d\d$|^\d\d?-\p{L}{3,4}\.?$/u;
const ASKS_FOR_LINE = /\b(line|asymptote|axis|recta|as[ií]ntota|eje)s?\b/i;
/** Only so much of a prompt is searched for signs of an answer's kind. */
const PROMPT_SAMPLE = 2000;

function dateKey(written: string[]): TypedInKey | undefined {
  const dates = written.map((text) => ifReadable(() => datesIn(text)));
  if (!dates.every((readings) => readings?.length === 1)) return undefined;
  const text = written.find((each, at) => dates[at]![0]!.lacksCentury || REWRITTEN_DATE.test(each));
  if (text) doubt(DOUBTS.rewrittenDate, { text });
  return { kind: 'date', written };
}

function pointOrLineKey(kind: 'point' | 'line', text: string): TypedInKey | undefined {
  const key = mathsKey(kind, withoutTex(text));
  return key && key.expected !== text ? { ...key, written: [text] } : key;
}

/** Gives nothing if the texts cannot be read as that kind. */
function keyOfKind(kind: TypedKind, texts: string[]): TypedInKey | undefined {
  switch (kind) {
    case 'text':
      return textKey(texts);
    case 'date':
      return dateKey(texts);
    case 'expression':
      return texts.every(isReadableExpression) ? { kind, written: texts } : undefined;
    case 'point':
    case 'line':
      return texts.length === 1 ? pointOrLineKey(kind, texts[0]!) : undefined;
  }
  const amounts = texts.map(amountIn);
  if (!amounts.every((amount) => !!amount)) return undefined;
  const key = amountsKey(amounts, texts);
  return kind === 'quantity' && key.kind !== kind ? undefined : key;
}

/** A number that a file gives as text is wanted as it is written, so 0.75 will not do for 3/4. */
function otherSpellingsOf(text: string, kind: TypedKind): TypedInKey[] {
  const key = kind === 'text' ? undefined : keyOfKind(kind, [text]);
  if (key?.kind !== 'number') return key ? [key] : [];
  const numeral = numeralIn(text);
  if (!numeral?.isReduced) return [];
  if (numeral.spelling === 'power') return [key];
  return [{ ...key, form: numeral.spelling === 'decimal' ? 'decimal' : 'simplest' }];
}

/** `x = ±3` takes `±3`, and the solutions of `x = 2 or x = 3` may be given in either order. */
function otherWaysToSolve(text: string): TypedInKey[] {
  const [, value] = /^\p{L}{1,2} ?= ?([-±\d][^=]*)$/u.exec(text) ?? [];
  if (value) return [textKey([value])];
  const [, first, between, second] =
    /^(\p{L} ?=[^=]{1,40}?)( or | and | o | y |, |; )(\p{L} ?=[^=]+)$/u.exec(text) ?? [];
  return first ? [textKey([`${second}${between}${first}`])] : [];
}

/** Gives the kind that all of the answers have, if there is one. A bare number is in the others' unit. */
function sharedKind(kinds: TypedKind[]): TypedKind | undefined {
  const hasUnit = kinds.includes('quantity');
  const [kind, other] = new Set(
    kinds.map((each) => (hasUnit && each === 'number' ? 'quantity' : each)),
  );
  return other ? undefined : kind;
}

const isAlgebraic = (form?: string) => form === 'expanded' || form === 'factorised';

function keyOfText(key: TextKey, prompt: string, form?: string): TypedInKey {
  const { accepted, exactCase, wildcards } = key;
  if (exactCase || wildcards || !accepted.length) return key;
  const kinds = accepted.map((text) => kindOfText(text, prompt));
  const kind = isAlgebraic(form) ? 'expression' : sharedKind(kinds);
  const isNumberAsText = kind === 'number' && !form && !amountIn(accepted[0]!)?.label;
  const whole = kind && kind !== 'text' && !isNumberAsText && keyOfKind(kind, accepted);
  if (whole) return whole;

  const words = accepted.filter((_, at) => kinds[at] === 'text');
  const twoDates = words.find(
    (text) => /^\d/.test(text) && datesWrittenIn(text, prompt).length > 1,
  );
  if (twoDates) doubt(DOUBTS.twoDates, { text: twoDates });
  const untypable = words.find(
    (text) => /^\\[([]|^\$/.test(text) && /\\[a-z]/i.test(withoutTex(text)),
  );
  if (untypable) doubt(DOUBTS.untypable, { text: untypable });
  const also = accepted.flatMap((text, at) => [
    ...otherSpellingsOf(text, kinds[at]!),
    ...otherWaysToSolve(text),
  ]);
  return also.length ? { ...key, also: also.slice(0, LIMITS.choices) } : key;
}

/** Any equation of a line is right, which would be no test of solving, expanding or rearranging it. */
function keyOfLine(key: MathsKey, prompt: string, form?: string): TypedInKey {
  const { expected } = key;
  const asksForLine = ASKS_FOR_LINE.test(prompt) && !/\b(solve|resuelve)\b/i.test(prompt);
  const isSolution = !asksForLine && /^[xy] ?=[^xy]*$/i.test(expected);
  if (isSolution) return keyOfKind('number', [expected]) ?? key;
  const isFormula = isAlgebraic(form) || ALGEBRA.test(prompt) || /^x ?=.*y/i.test(expected);
  return (isFormula && keyOfKind('expression', [expected])) || key;
}

function keyAsTold(key: TypedInKey, prompt: string, form?: string): TypedInKey {
  if (key.kind === 'text') return keyOfText(key, prompt, form);
  return key.kind === 'line' ? keyOfLine(key, prompt, form) : key;
}

function keyAsNamed(key: TypedInKey, kind: TypedKind): TypedInKey {
  if (key.kind === kind) return key;
  const texts = textsOf(key);
  const named = keyOfKind(kind, texts);
  if (!named) flaw('unreadable', { text: texts.join(' | '), kind });
  return named ?? key;
}

export function withMarking(key: GapKey, prompt: string, { kind, form }: Marking = {}): GapKey {
  if (key.kind === 'choice') return key;
  if (key.kind === 'text') checkChoiceCount(key.accepted.length);
  const named = TYPED_KINDS.find((each) => each === kind?.trim().toLowerCase());
  const sample = prompt.slice(0, PROMPT_SAMPLE);
  const settled = named ? keyAsNamed(key, named) : keyAsTold(key, sample, form && parseForm(form));
  const whole = key.mistakes ? { ...settled, mistakes: key.mistakes } : settled;
  return form === undefined ? whole : withForm(whole, form);
}
