// Writes a workbook's numbers, dates and times as their cells show them.
import {
  dateFromSerial,
  format,
  getFormatDateInfo,
  getFormatFromId,
  isValidFormat,
  parseDate,
} from 'numfmt';
import type { Cell } from './rows.js';
import { dateCell, numberCell } from './values.js';

/** Shows a stored number. A formula's result is told apart, as nobody typed its digits. */
export type NumberFormat = (value: number, isResult: boolean) => Cell;

const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel allows no longer code. */
const LONGEST_CODE = 255;
const SIGNIFICANT_DIGITS = 15;

/**
 * The built-in short date follows the computer that shows it, and so has no order of its own. It
 * is written in a way that every reader takes alike.
 */
const builtIn = (id: number) => (getFormatFromId(id) ?? '').replace('m/d/yyyy', 'd-mmm-yyyy');

const general: NumberFormat = (value, isResult) => {
  const shown = format('General', value);
  const typed = String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  return { text: isResult && !shown.includes('E') ? shown : typed };
};

/** `code` is absent for a format that the workbook names only by its number. */
export function numberFormat(id: number, code: string | undefined, is1904: boolean): NumberFormat {
  // The library knows the Spanish of Spain only by the older of its two numbers.
  const pattern = code?.replace(/\[\$-0?C0A\]/i, () => '[$-40A]') ?? builtIn(id);
  if (/^(general|@|)$/i.test(pattern) || pattern.length > LONGEST_CODE || !isValidFormat(pattern))
    return general;
  const show = (value: number) =>
    format(pattern, value, { throws: false }).replace(/\s+/g, ' ').trim();
  const { type } = getFormatDateInfo(pattern);
  if (type === 'time') return (value) => ({ text: show(value) });
  if (type === 'none') return (value) => numberCell(show(value), value);
  return (value) => {
    const serial = is1904 ? value + DAYS_FROM_1900_TO_1904 : value;
    const [year = 0, month = 1, day = 1] = dateFromSerial(serial);
    return dateCell(show(serial), { year, month, day });
  };
}

/** Gives the count of days for a date that is stored as text, in ISO's form. */
export function serialOf(date: string, is1904: boolean): number {
  const serial = Number(parseDate(date.replace('T', ' ').replace(/Z$/, ''))?.value);
  return is1904 ? serial - DAYS_FROM_1900_TO_1904 : serial;
}
