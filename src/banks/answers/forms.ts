// The forms in which an answer may be wanted, and which of them suit a key.
import { numeralIn } from '../../engine/questions/marking/own/amount.js';
import { formOfExpression } from '../../engine/questions/marking/own/expression.js';
import { formOfNumber, hasForm } from '../../engine/questions/marking/own/number.js';
import type { AnswerForm, GapKey, Key } from '../../engine/questions/question.js';
import { doubt } from '../skips.js';
import { DOUBTS } from '../wording.js';

const NAMES: [AnswerForm, RegExp][] = [
  ['any', /^(any|cualquiera)$/],
  ['simplest', /^(simpl|lowest|irreducible)/],
  ['fraction', /^frac/],
  ['decimal', /^decimal/],
  ['expanded', /^(expand|desarroll)/],
  ['factorised', /^factor/],
  ['standard', /^(standard|scientific|(notaci[oó]n )?cient[ií]fica)/],
];

export const parseForm = (text: string) =>
  NAMES.find(([, names]) => names.test(text.trim().toLowerCase()))?.[0];

export function formsFor(kind: Key['kind']): AnswerForm[] {
  if (kind === 'expression') return ['any', 'expanded', 'factorised'];
  const isAmount = kind === 'number' || kind === 'quantity';
  return isAmount ? ['any', 'simplest', 'fraction', 'decimal', 'standard'] : [];
}

/** The form that a key asks for when none is set. */
export function usualFormOf(key: Key): AnswerForm | undefined {
  if (key.kind === 'expression') return formOfExpression(key.written[0]!);
  const isAmount = key.kind === 'number' || key.kind === 'quantity';
  return isAmount ? formOfNumber({ ...key, form: undefined }) : undefined;
}

export const formSetIn = (key: Key) =>
  'form' in key && key.form !== 'y=mx+c' ? key.form : undefined;

/** Whether the key is itself written in the form, as the answer that a pupil is shown should be. */
function isInForm(key: GapKey, form: AnswerForm): boolean {
  if (key.kind === 'expression') return form === 'any' || form === usualFormOf(key);
  const numeral = 'expected' in key && numeralIn(key.written?.[0] ?? key.expected);
  return !numeral || hasForm(numeral, form);
}

/** Gives the form that a name stands for. One that does not suit the kind is left out, with a warning. */
export function formFor(kind: Key['kind'], name = ''): AnswerForm | undefined {
  const form = parseForm(name);
  if (form && formsFor(kind).includes(form)) return form;
  // An expression must be as simple as its key in any case, and anything suits any key.
  const isImplied = form === 'any' || (form === 'simplest' && kind === 'expression');
  if (name.trim() && !isImplied)
    doubt(form ? DOUBTS.unsuitedForm : DOUBTS.unknownForm, { text: name });
  return undefined;
}

/** An empty name takes the form away, and so does one that does not suit the key. */
export function withForm(key: GapKey, name: string): GapKey {
  const form = formFor(key.kind, name);
  if (form) {
    if (!isInForm(key, form)) doubt(DOUBTS.notInForm, { text: name });
    return { ...key, form } as GapKey;
  }
  if (!('form' in key)) return key;
  const plain = { ...key };
  delete plain.form;
  return plain;
}

export type OfferedForm = Exclude<AnswerForm, 'any' | 'expanded' | 'factorised'>;

const ASKED_FOR: [OfferedForm, RegExp][] = [
  [
    'simplest',
    /simplest|lowest terms|simplif|\breduce|cancel down|irreducible|m[ií]nima expresi[oó]n/i,
  ],
  ['fraction', /\b(as|to|into) (an? )?(\w+ )?fraction|\b(como|en|a) (una |forma de )?fracci[oó]n/i],
  [
    'decimal',
    /\b(as|to|into|in) (an? )?decimal|\b(como|en|a) (un )?(n[uú]mero |forma )?decimal(?! or\b)/i,
  ],
  ['standard', /standard form|scientific notation|notaci[oó]n cient[ií]fica/i],
];

/** Gives the form that a prompt asks for and its key has, if the key does not yet want it. */
export function formToOffer(key: Key, prompt: string): OfferedForm | undefined {
  if (key.kind !== 'number' && key.kind !== 'quantity') return undefined;
  const asked = ASKED_FOR.find(([form, words]) => words.test(prompt) && isInForm(key, form))?.[0];
  return asked && !formOfNumber(key) ? asked : undefined;
}
