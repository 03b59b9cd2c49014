// Makes the key of a number or a quantity, for one dealing.
import Fraction from 'fraction.js';
import {
  amountIn,
  formatExact,
  keyOfAmounts,
  parseExact,
  withUnit,
  type Amount,
} from '../amount-keys.js';
import type { MathsKey, QuantityKey, TemplateMarking } from '../question.js';
import { PLACEHOLDER } from './fill.js';
import { formulasIn } from './template.js';
import { isMoney } from './surroundings.js';
import { fillAnswer, type ValueOf } from './texts.js';
import { isAmount, magnitudeOf, powerOfTen, rounded } from './value.js';
import { placesOf, write } from './write.js';

export const HAS_MARGIN = /±|\+\/?-|\.\./;
const PERCENT_MARGIN = /^([^%]+?)\s*(?:±|\+\/?-)\s*([\d.]+)\s*%$/;
const PRECISE_FIGURES = 15;
/** An answer with a margin is shown in full if it has no more decimal places than this. */
const MOST_PLACES_SHOWN = 4;

type Wanted = Partial<Pick<TemplateMarking, 'kind' | 'form'>>;

/** Where a form is wanted, `[[a/b]]` is written in it. */
function inForm(valueOf: ValueOf, { form }: Wanted): ValueOf {
  const wantsFraction = form === 'fraction' || form === 'simplest';
  if (!wantsFraction && form !== 'standard') return valueOf;
  return (formula) => {
    const value = valueOf(formula);
    if (!isAmount(value) || value.style) return value;
    return { ...value, places: undefined, style: wantsFraction ? 'fraction' : 'standard' };
  };
}

/** Nobody measures 25/3 m/s or pays £15.275, so such an answer is rounded unless its form is given. */
export function asMeasured(answer: string, { kind, form }: Wanted, valueOf: ValueOf): ValueOf {
  const [before = '', , after = '', another] = answer.split(PLACEHOLDER);
  if (kind !== 'quantity' || form || another !== undefined) return valueOf;
  return (formula) => {
    const value = valueOf(formula);
    if (!isAmount(value) || value.style || value.places !== undefined) return value;
    const places = placesOf(value.value);
    const hasPartPenny = isMoney(before, after) && value.value.abs().gte(1) && places! > 2;
    return places === undefined || hasPartPenny ? { ...value, isInexact: true } : value;
  };
}

/** A margin is measured from the true value, and not from the value as a text would show it. */
const precisely =
  (valueOf: ValueOf): ValueOf =>
  (formula) => {
    const value = valueOf(formula);
    if (!isAmount(value) || !value.isInexact) return value;
    return { value: rounded(value.value, PRECISE_FIGURES - magnitudeOf(value.value)) };
  };

/** It also reads a margin that is a share of the value, as in `12 cm ± 2%`. */
function amountWithMargin(text: string): Amount | undefined {
  const [, first, percent = ''] = PERCENT_MARGIN.exec(text) ?? [];
  const amount = amountIn(first ?? text);
  if (!first || !amount) return amount;
  const [value, share] = [amount.answer.value ?? '', percent].map(parseExact);
  const tolerance = value && share && formatExact(value.abs().mul(share).div(100));
  return tolerance ? { ...amount, answer: { value: amount.answer.value!, tolerance } } : undefined;
}

/** An answer such as √2 is shown rounded, so whatever rounds to the same is right. */
function withLeeway(amount: Amount, written: string, valueOf: ValueOf): Amount {
  const [value, other] = formulasIn([written]).map(valueOf);
  const isRounded = !other && value && isAmount(value) && value.isInexact && !value.style;
  if (!isRounded) return amount;
  const [, decimals = ''] = /\.(\d+)/.exec(amount.answer.value!) ?? [];
  const tolerance = formatExact(powerOfTen(-decimals.length).div(2));
  return { ...amount, answer: { value: amount.answer.value!, tolerance } };
}

/** Gives one short value that is well within the margin, for a pupil to be shown. */
function middleOf({ expected, within }: MathsKey | QuantityKey): string {
  const value = new Fraction(expected);
  const [least, most] = within?.[0] ?? [expected, expected];
  const width = new Fraction(most).sub(least);
  const isShort = (placesOf(value) ?? Infinity) <= MOST_PLACES_SHOWN;
  return write({ value: isShort || !width.n ? value : rounded(value, 1 - magnitudeOf(width)) });
}

function withLabelAndUnit(number: string, { label, unit }: Amount): string {
  const text = withUnit(number, unit);
  return label ? `${label} = ${text}` : text;
}

/** It gives nothing if an answer is no number. */
export function dealAmounts(accepted: string[], marking: Wanted, valueOf: ValueOf) {
  const amounts: Amount[] = [];
  const written: string[] = [];
  for (const text of accepted) {
    const hasMargin = HAS_MARGIN.test(text);
    // The two parts of `[[a]]/[[b]]` are not themselves to be put in the form.
    const values =
      formulasIn([text]).length > 1 ? valueOf : inForm(asMeasured(text, marking, valueOf), marking);
    const filled = fillAnswer(text, false, hasMargin ? precisely(valueOf) : values);
    const amount = hasMargin ? amountWithMargin(filled) : amountIn(filled);
    if (!amount) return undefined;
    amounts.push(hasMargin ? amount : withLeeway(amount, text, values));
    written.push(
      hasMargin ? withLabelAndUnit(middleOf(keyOfAmounts([amount], [])), amount) : filled,
    );
  }
  const key = keyOfAmounts(amounts, written);
  return { ...key, written, ...(HAS_MARGIN.test(accepted[0]!) && { expected: middleOf(key) }) };
}
