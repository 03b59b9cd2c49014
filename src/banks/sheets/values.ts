// A workbook knows the value behind what a cell shows, and so can say what an unclear text means.
import type { Cell } from './rows.js';

export interface CalendarDate {
  year: number;
  /** January is 1. */
  month: number;
  day: number;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
/** Digits with signs between them, which are for thousands or decimals. */
const SEPARATED_DIGITS = /\d+(?:[.,'’\s]\d+)+/;
const LONGEST_SHOWN = 100;

/** Writes the digits with a decimal point and no grouping, as the value shows them to be meant. */
function ungrouped(digits: string, size: number): string {
  const whole = digits.replace(/\D/g, '');
  const decimals = /[.,](\d+)$/.exec(digits)?.[1];
  if (!decimals) return whole;
  const decimal = `${whole.slice(0, -decimals.length)}.${decimals}`;
  return Math.abs(Number(whole) - size) < Math.abs(Number(decimal) - size) ? whole : decimal;
}

/** `12,500` could be two numbers, and accounts write a loss in brackets and nothing as a dash. */
export function numberCell(text: string, value: number): Cell {
  if (text.length > LONGEST_SHOWN || /\d[/:]\d/.test(text)) return { text };
  if (value === 0 && /^[^\p{L}\d]*-[^\p{L}\d]*$/u.test(text)) return { text, exact: '0' };
  const mantissa = /\de[-+]?\d/i.test(text) && Number(value.toExponential().split('e')[0]);
  const size = Math.abs(mantissa || value) * (text.includes('%') ? 100 : 1);
  const plain = text.replace(SEPARATED_DIGITS, (digits) => ungrouped(digits, size));
  const exact = value < 0 && !/[-−]/.test(plain) ? `-${plain.replace(/[()]/g, '')}` : plain;
  return exact === text ? { text } : { text, exact };
}

export const spellDate = ({ year, month, day }: CalendarDate) =>
  `${day}-${MONTHS[month - 1]}-${year}`;

/** `04/07/1776` could be in either month, and `06-Jun-44` in any century. */
export function dateCell(text: string, date: CalendarDate): Cell {
  if (
    /^\d\d?[-/.] ?\d\d?[-/.] ?\d{2,4}$|^\d\d?[- ]\p{L}+\.?[- ]\d\d$|^\p{L}+ \d\d?, \d\d$/u.test(
      text,
    )
  )
    return { text, exact: spellDate(date) };
  const numbers = /^(\d\d?)[-/.](\d\d?)\.?$/.exec(text)?.slice(1).map(Number);
  const isDayAndMonth = numbers?.includes(date.day) && numbers.includes(date.month);
  return isDayAndMonth ? { text, asDate: `${date.day}-${MONTHS[date.month - 1]}` } : { text };
}
