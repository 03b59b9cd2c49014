// Reads one number as people write it: grouped in thousands, as a fraction, or in standard form.
import Fraction from 'fraction.js';

export interface Numeral {
  value: Fraction;
  /** `power` is a number times a power of ten, whether or not that is in standard form. */
  spelling: 'decimal' | 'fraction' | 'mixed' | 'power';
  /** The same in plain notation. Two numerals are written alike if this is the same. */
  readAs: string;
  /** A fraction is in its lowest terms, or a power's first number is from 1 up to 10. */
  isReduced: boolean;
  /** For one such as `12,500`, which is read as thousands: its value if that comma is a decimal one. */
  asDecimal?: Fraction;
}

export const AMBIGUOUS_COMMA = /^[-+]?[1-9]\d{0,2},\d{3}$/;

/** Groups have three digits. In India, all but the last have two. */
const GROUPED = /^([1-9]\d{0,2}([,. '’٬])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;
const DECIMAL = /^(\d*)[.,]?(\d*)$/;
const FRACTION = /^(?:(\d+) +)?(\d+) ?\/ ?(\d+)$/;
const TIMES_POWER = /^(?:(.+?) ?[*x] ?)?10 ?\^ ?\(?([-+]?) ?(\d\d?)\)?$/;
/** This is how a calculator or a spreadsheet shows a power of ten. */
const EXPONENT = /^(.+?)e([-+]?)(\d\d?)$/;

function decimalOf(whole: string, decimals = ''): Numeral {
  const value = new Fraction(BigInt(`0${whole}${decimals}`), 10n ** BigInt(decimals.length));
  const readAs = `${BigInt(`0${whole}`)}.${decimals}`.replace(/\.?0*$/, '');
  return { value, spelling: 'decimal', readAs, isReduced: true };
}

function readDecimal(text: string): Numeral | undefined {
  const [plain, whole = '', decimals] = DECIMAL.exec(text) ?? [];
  if (plain && /\d/.test(text)) {
    const decimal = decimalOf(whole, decimals);
    return AMBIGUOUS_COMMA.test(text)
      ? { ...decimalOf(whole + decimals), asDecimal: decimal.value }
      : decimal;
  }
  const [, groups, , groupedDecimals] = GROUPED.exec(text) ?? [];
  return groups ? decimalOf(groups.replace(/\D/g, ''), groupedDecimals) : undefined;
}

function readFraction(text: string): Numeral | undefined {
  const [, whole, top, bottom = '0'] = FRACTION.exec(text) ?? [];
  if (!top || !BigInt(bottom)) return undefined;
  const part = new Fraction(BigInt(top), BigInt(bottom));
  return {
    value: part.add(BigInt(whole ?? 0)),
    spelling: whole ? 'mixed' : 'fraction',
    readAs: `${whole ? `${whole} ` : ''}${top}/${bottom}`,
    isReduced: part.d === BigInt(bottom) && part.d > 1n && (!whole || part.lt(1)),
  };
}

function readPower(text: string): Numeral | undefined {
  const [, digits, sign, size] = TIMES_POWER.exec(text) ?? EXPONENT.exec(text) ?? [];
  // Nobody groups thousands in standard form, so a comma there is a decimal one.
  const first = size && readDecimal((digits ?? '1').replace(',', '.'));
  if (!first) return undefined;
  const exponent = Number(`${sign}${size}`);
  const power = `10^${exponent < 0 ? `(${exponent})` : exponent}`;
  return {
    value: first.value.mul(new Fraction(10).pow(exponent)),
    spelling: 'power',
    readAs: digits ? `${first.readAs} × ${power}` : power,
    isReduced: first.value.gte(1) && first.value.lt(10),
  };
}

/** Takes tidied text, and gives nothing for what is not one number, such as a sum. */
export function readNumeral(text: string): Numeral | undefined {
  const [, sign, bracketed, bare = ''] = /^([-+]?) ?(?:\(([^()]*)\)|(.*))$/.exec(text.trim()) ?? [];
  const size = bracketed
    ? readNumeral(bracketed)
    : (readDecimal(bare) ?? readFraction(bare) ?? readPower(bare));
  if (!size || sign !== '-' || size.value.equals(0)) return size;
  const readAs = `-${size.readAs}`.replace('--', '');
  return { ...size, value: size.value.neg(), readAs, asDecimal: size.asDecimal?.neg() };
}
