// Marks a number or a quantity as a teacher would: worked out, and in the form that was asked for.
import type Fraction from 'fraction.js';
import type { Prose } from '../../prose.js';
import type { AnswerForm, MathsKey, QuantityKey, Range } from '../../question.js';
import { FAULTS } from '../../wording/marking.js';
import { readNumeral, type Numeral } from '../numeral.js';
import { readNumber } from '../read.js';
import { Unreadable } from '../unreadable.js';
import { numeralIn, partsOf, type Parts } from './amount.js';
import { numeralsIn } from './echo.js';
import type { Judgement } from './judgement.js';
import { isSameUnit } from './units.js';

type AmountKey = MathsKey | QuantityKey;

/** Reads what a pupil typed, or throws the reason why it is no attempt. The key plays no part. */
export function readAmount(text: string, takesUnit: boolean): Parts & { numeral: Numeral } {
  const parts = partsOf(text);
  if (parts.unit?.includes('=')) throw new Unreadable('oneNumber');
  if (parts.unit && (!takesUnit || !parts.number)) throw new Unreadable('justNumbers');
  // Such as `6 cm + 6 cm`.
  if (/[-+*] ?\d+ ?\p{L}|\p{L} ?[+*] ?\d/u.test(parts.unit ?? '')) throw new Unreadable('undone');
  const numeral = readNumeral(
    parts.number.replace(/^(\d+) ?\/ ?-(\d+)$|^\(-(\d+)\) ?\/ ?(\d+)$/, '-$1$3/$2$4'),
  );
  if (numeral && !text.includes('÷')) return { ...parts, numeral };
  // This throws if it is not even a sum, and says what is wrong with it.
  readNumber(parts.number);
  throw new Unreadable('undone');
}

const writtenIn = ({ written, expected }: AmountKey) => written ?? [expected];

/** A key in standard form asks for it. `3e8` does not, as that is only how programs write numbers. */
export function formOfNumber(key: AmountKey): AnswerForm | undefined {
  if (key.form && key.form !== 'y=mx+c') return key.form;
  const isStandard = (text: string) =>
    numeralIn(text)?.isReduced && /10 ?\^/.test(partsOf(text).number);
  return key.written?.every(isStandard) ? 'standard' : undefined;
}

export function hasForm({ spelling, isReduced, value }: Numeral, form?: AnswerForm): boolean {
  const isFraction = spelling === 'fraction' || spelling === 'mixed';
  const isWhole = spelling === 'decimal' && value.d === 1n;
  switch (form) {
    case 'simplest':
      return isWhole || (isFraction && isReduced);
    case 'fraction':
      return isWhole || isFraction;
    case 'decimal':
      return spelling === 'decimal';
    case 'standard':
      return spelling === 'power' && isReduced;
    default:
      return true;
  }
}

/** `14/2` and `10^3` are sums left undone, unless a form is asked for that they could be a try at. */
function isUndone({ spelling, value, isReduced, readAs }: Numeral, form?: AnswerForm): boolean {
  if (spelling === 'fraction' || spelling === 'mixed') return value.d === 1n && !form;
  return (
    spelling === 'power' &&
    !(isReduced && readAs.includes('×')) &&
    form !== 'standard' &&
    form !== 'any'
  );
}

function rangesFor(key: AmountKey, unit?: string): Range[] {
  const own: Range[] = key.within ?? [[key.expected, key.expected]];
  if (key.kind !== 'quantity' || !unit) return own;
  const units = [{ name: key.unit.name, within: own }, ...(key.others ?? [])];
  return units.flatMap(({ name, within }) =>
    isSameUnit(unit, partsOf(`1 ${name}`).unit ?? name) ? within : [],
  );
}

const findRange = (ranges: Range[], value: Fraction) =>
  ranges.findIndex(([least, most]) => value.gte(least) && value.lte(most));

function saidOf({ numeral, label, unit, isUnitBefore }: ReturnType<typeof readAmount>): Prose {
  const number = { maths: `${label?.length === 1 ? `${label} = ` : ''}${numeral.readAs}` };
  if (!unit) return [number];
  const name = unit.replace(/\^\(?2\)?/, '²').replace(/\^\(?3\)?/, '³');
  return isUnitBefore ? [name, number] : [number, /^[%°]/.test(name) ? name : ` ${name}`];
}

export const readingOfAmount = (text: string, takesUnit: boolean) =>
  saidOf(readAmount(text, takesUnit));

/** A number in the prompt may well be within a key's range. It is no answer only if it was to be rounded. */
function isEcho({ value, readAs }: Numeral, { expected }: AmountKey, prompt: Prose): boolean {
  const size = readAs.replace(/^-/, '');
  const standsForKey =
    value.equals(expected) || (readAs.includes('.') && readAs.length > expected.length);
  return standsForKey && numeralsIn(prompt).some((shown) => shown.readAs === size);
}

export function judgeNumber(key: AmountKey, text: string, prompt: Prose): Judgement {
  const amount = readAmount(text, key.kind === 'quantity');
  const { numeral, label, unit, number } = amount;
  const said = saidOf(amount);
  const form = formOfNumber(key);
  const written = writtenIn(key);
  const isAsKey = written.some((each) => numeralIn(each)?.readAs === numeral.readAs);
  if (!isAsKey && isUndone(numeral, form)) throw new Unreadable('undone');

  const ranges = rangesFor(key, unit);
  let match = findRange(ranges, numeral.value);
  if (match < 0 && numeral.asDecimal) {
    match = findRange(ranges, numeral.asDecimal);
    // Someone who means 1.5 does not write 1,500, but someone who means 3.142 may write 3,142.
    if (match >= 0 && number.endsWith('0')) throw new Unreadable('thousands', { text: number });
  }
  const wantedLabel = partsOf(written[0]!).label;
  const isOtherLetter = label?.length === 1 && wantedLabel?.length === 1 && label !== wantedLabel;
  if (match < 0 || isOtherLetter) return { match: -1, said };

  const isKeysOwn = isAsKey || numeral.asDecimal?.equals(key.expected);
  if (!isKeysOwn && isEcho(numeral, key, prompt)) throw new Unreadable('echo');
  // A decimal is as simple as it can be, where the key is one too.
  const fits = hasForm(numeral, form) || (isAsKey && form === 'simplest' && numeral.isReduced);
  return fits ? { match, said } : { match: -1, said, fault: FAULTS[form as keyof typeof FAULTS] };
}
