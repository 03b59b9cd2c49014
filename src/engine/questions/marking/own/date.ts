// Reads a date in any spelling that can mean only one, and marks it.
import type { DateKey } from '../../question.js';
import { tidy } from '../tidy.js';
import { Unreadable } from '../unreadable.js';
import type { Judgement } from './judgement.js';

export interface CalendarDate {
  day?: number;
  month?: number;
  /** It is negative before the common era. */
  year?: number;
  /** Its year has two digits and no era, as when a spreadsheet has rewritten it. */
  lacksCentury?: boolean;
}

/** In English, Spanish, French, German, Italian, Portuguese and Dutch, without their accents. */
const MONTHS = [
  'january enero janvier januar gennaio janeiro januari',
  'february febrero fevrier februar febbraio fevereiro februari',
  'march marzo mars marz mrz marco maart',
  'april abril avril aprile',
  'may mayo mai maggio maio mei',
  'june junio juin juni giugno junho',
  'july julio juillet juli luglio julho',
  'august agosto aout augustus',
  'september septiembre setiembre septembre settembre setembro',
  'october octubre octobre oktober ottobre outubro',
  'november noviembre novembre novembro',
  'december diciembre decembre dezember dicembre dezembro',
].map((names) => names.split(' '));

const FILLERS =
  /\b(the|of|on|in|de|del|el|en|le|am|il|(mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu|thurs?|fri|sat|sun|lunes|martes|miercoles|jueves|viernes|sabado|domingo)\b/g;
const BEFORE_ERA = /\b(b ?c( ?e)?|a ?c|a ?e ?c|v chr|av j ?c)\b/;
const COMMON_ERA = /\b(a ?d|c ?e|d ?c|n chr|ap j ?c)\b/;
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Takes a month's name, or three or more letters that start only one month's. */
function monthOf(word: string): number | undefined {
  const months = MONTHS.flatMap((names, at) =>
    names.some((name) => name.startsWith(word)) ? at + 1 : [],
  );
  return word.length >= 3 && months.length === 1 ? months[0] : undefined;
}

function wordsOf(text: string): string {
  return tidy(text.replace(/[º°]/g, ' '))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/^(\d{1,3})[,. ](\d{3})(?=\D*$)/, '$1$2')
    .replace(/ 0?0:00(:00)?$/, '')
    .replace(/(\d)(\^\()?(st|nd|rd|th|er|ro)\b\)?/g, '$1')
    .replace(/[-/.,年月日]/g, ' ')
    .replace(/\d+/g, ' $& ')
    .replace(/ +/g, ' ')
    .replace(FILLERS, '')
    .replace(/ +/g, ' ');
}

type Fields = [day?: string, month?: string | number, year?: string];

/** Lists the ways in which numbers could be a date's day, month and year. */
function ordersOf(numbers: string[], month: number | undefined, hasEra: boolean): Fields[] {
  const [a = '', b = '', c] = numbers;
  const isYear = (digits: string) => digits.length > 2 || Number(digits) > 31;
  if (numbers.length > (month ? 2 : 3) || !a) return [];
  if (month && !b) return [isYear(a) || hasEra ? [undefined, month, a] : [a, month]];
  if (month) return [isYear(a) ? [b, month, a] : [a, month, b]];
  if (!b) return [[undefined, undefined, a]];
  if (isYear(a)) return [[c, b, a]];
  if (!c && isYear(b)) return [[undefined, a, b]];
  return a === b || Number(a) === Number(b)
    ? [[a, b, c]]
    : [
        [a, b, c],
        [b, a, c],
      ];
}

function exists({ day, month }: CalendarDate): boolean {
  if (month === undefined) return true;
  return (day ?? 1) >= 1 && (day ?? 1) <= (DAYS_IN_MONTH[month - 1] ?? 0);
}

/** Gives each date that the text could mean: none, one, or two where the day and month could swap. */
export function datesIn(text: string): CalendarDate[] {
  const all = wordsOf(text);
  const isBefore = BEFORE_ERA.test(all);
  const hasEra = isBefore || COMMON_ERA.test(all);
  const words = all.replace(BEFORE_ERA, '').replace(COMMON_ERA, '').split(' ').filter(Boolean);
  const numbers = words.filter((word) => /^\d{1,7}$/.test(word));
  const [name, otherName] = words.filter((word) => !numbers.includes(word));
  const named = name ? monthOf(name) : undefined;
  if (otherName || (name && !named)) return [];
  const numberOf = (digits?: string | number) =>
    digits === undefined ? undefined : Number(digits);
  return ordersOf(numbers, named, hasEra)
    .map(([day, month, year]) => ({
      day: numberOf(day),
      month: numberOf(month),
      year: year ? Number(year) * (isBefore ? -1 : 1) : undefined,
      lacksCentury: year?.length === 2 && !hasEra && month !== undefined,
    }))
    .filter(exists);
}

function isSameDate(typed: CalendarDate, key: CalendarDate): boolean {
  const year = key.lacksCentury && typed.year ? typed.year % 100 : typed.year;
  return typed.day === key.day && typed.month === key.month && year === key.year;
}

export function judgeDate({ written }: DateKey, text: string): Judgement {
  const [typed, other] = datesIn(text);
  if (!typed) throw new Unreadable('notADate');
  if (other) throw new Unreadable('whichMonth');
  const keys = written.map((each) => datesIn(each)[0]!);
  const match = keys.findIndex((key) => isSameDate(typed, key));
  if (match >= 0) return { match, said: [text] };
  // These depend only on which parts the key has, so they give nothing of it away.
  const isSpare = (part: 'day' | 'month' | 'year') =>
    typed[part] && keys.every((key) => !key[part]);
  if (isSpare('month')) throw new Unreadable('justYear');
  if (isSpare('day')) throw new Unreadable('noDay');
  if (isSpare('year') && typed.month) throw new Unreadable('noYear');
  if (typed.lacksCentury && !keys[0]!.lacksCentury) throw new Unreadable('wholeYear');
  return { match, said: [text] };
}
