// Reads a number with whatever stands beside it: a label such as `x =`, and a unit.
import { readNumeral, type Numeral } from '../numeral.js';
import { withoutTex } from './tex.js';
import { tidyKeepingCase } from '../tidy.js';

export interface Parts {
  /** What stands between the label and the unit. It is in lower case, and may be no number. */
  number: string;
  label?: string;
  unit?: string;
  isUnitBefore?: boolean;
}

const LABEL_FIRST = /^(\p{L}[\p{L} -]*(?:\([^()=]*\))?)? ?[=≈] ?(.*)$/u;
const LABEL_LAST = /^(.*?) ?= ?(\p{L})$/u;
const UNIT_FIRST = /^([-+]?) ?([A-Z]{0,2}\p{Sc}) ?(.*)$/u;
/** The x of `3 x 10^8` and the e of `3e8` start no unit. */
const UNIT_START = /(?![xX] ?\d|[eE][-+]?\d)[\p{L}\p{Sc}%°]/u;

/** NFKC would turn the ordinal sign, which many keyboards offer for degrees, into a letter. */
export const tidyAmount = (text: string) => tidyKeepingCase(withoutTex(text).replace(/[º˚]/g, '°'));

export function partsOf(text: string): Parts {
  const tidied = tidyAmount(text);
  const [first, last] = [LABEL_FIRST.exec(tidied), LABEL_LAST.exec(tidied)];
  const label = (first?.[1] ?? last?.[2])?.trim().toLowerCase();
  const rest = first?.[2] ?? last?.[1] ?? tidied;
  const [, sign, currency, amount] = UNIT_FIRST.exec(rest) ?? [];
  if (currency)
    return { label, number: `${sign}${amount}`.toLowerCase(), unit: currency, isUnitBefore: true };
  const at = rest.search(UNIT_START);
  const number = (at < 0 ? rest : rest.slice(0, at)).trim().toLowerCase();
  return { label, number, unit: at < 0 ? undefined : rest.slice(at) };
}

/** Gives nothing unless the text is one number, with or without a label and a unit. */
export const numeralIn = (text: string): Numeral | undefined => readNumeral(partsOf(text).number);
