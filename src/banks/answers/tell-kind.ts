// Tells what kind of answer a text is. Where it could well be words, it is text.
import { amountIn } from '../../engine/questions/amount-keys.js';
import { tidyAmount } from '../../engine/questions/marking/own/amount.js';
import { datesIn } from '../../engine/questions/marking/own/date.js';
import { formOfExpression, readStatement } from '../../engine/questions/marking/own/expression.js';
import { withoutTex } from '../../engine/questions/marking/own/tex.js';
import { isKnownUnit } from '../../engine/questions/marking/own/units.js';
import { LONGEST_ANSWER } from '../../engine/questions/marking/tidy.js';
import { Unreadable } from '../../engine/questions/marking/unreadable.js';
import { mathsKey } from '../keys.js';

/** Gives nothing where the marker cannot read the text. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export const ALGEBRA =
  /\b(simplif|expand|factori[sz]|expression|expresi[oó]n|in terms of|en funci[oó]n de|nth term|differentiat|integrat|deriva|desarroll|collect|the subject|rearrange|despej)/i;
const ASKS_WHEN = /\b(when|date|day|birthday|month|cu[aá]ndo|fecha|d[ií]a)\b/i;
const DECADE = /^(1\d|20)\d0s$/;
const FUNCTION_NAME = /sin|cos|tan|sen|log|ln|exp|lim|mod/i;
const USUAL_MONTH =
  /jan|feb|mar|apr|ma[iy]|ju[nli]|aug|sep|o[ck]t|nov|d[eé][cz]|ene|abr|ago|dic|f[eé]v|avr|ao[uû]|mär/i;
const LONGEST_RUN_OF_LETTERS = 3;

/** Digits such as `007`, or a network's address, are not a number. A bearing such as 060° is one. */
export const isCode = (text: string) => /^0\d(?!\d?[°º])|^\d{3}(\.\d{3}){3}$/.test(text);

/** Whether the letter stands alone in the prompt, and not as the unit of a number. */
const isNamedIn = (prompt: string, letter: string) =>
  RegExp(`(^|[^\\p{L}\\d'’/ ]|[^\\d] )${letter}(?![\\p{L}'’])`, 'u').test(prompt);

export function isQuantity(text: string, prompt: string): boolean {
  const name = amountIn(text)?.unit?.name;
  if (!name || isCode(text)) return false;
  if (/\p{Sc}$/u.test(name)) return true;
  if (!isKnownUnit(tidyAmount(name))) return false;
  // With no space before them, letters such as the m of `5m` may be algebra, or an orbital.
  const [, letters] = /[\d)]([a-z]{1,2})[²³^\d]*$/i.exec(text) ?? [];
  if (!letters) return true;
  return (
    !ALGEBRA.test(prompt) &&
    !/orbital|subshell|configura/i.test(prompt) &&
    !/^[cftBCFM]$/.test(letters) &&
    ![...letters].every((letter) => isNamedIn(prompt, letter))
  );
}

/** Gives the dates that the text could mean, if it is written as only a date is. */
export function datesWrittenIn(text: string, prompt: string) {
  const dates = ifReadable(() => datesIn(text)) ?? [];
  const [date] = dates;
  if (!date) return [];
  const hasWord = /\p{L}{2}|\p{L}\.|年/u.test(text.replace(/\d(st|nd|rd|th)\b/g, ''));
  const hasWholeYear = /\d{4}/.test(text);
  // A year alone is a number, unless it has its era. `6bc` is algebra.
  if (!date.month)
    return hasWord &&
      !/^\d+[a-z]{2}$/.test(text) &&
      /^(\P{L}|[abcde]){1,20}$|chr|j\.?-?c/iu.test(text)
      ? dates
      : [];
  if (hasWord) return hasWholeYear || USUAL_MONTH.test(text) ? dates : [];
  const isWhole = date.day && date.year && /^\d+([-/.]) ?\d+\1 ?\d+( [0:]+)?$/.test(text);
  return isWhole && (hasWholeYear || ASKS_WHEN.test(prompt)) ? dates : [];
}

export const isReadableExpression = (text: string) =>
  !FUNCTION_NAME.test(text) && !!ifReadable(() => [formOfExpression(text)]);

/** Whether the prompt uses each of these letters as algebra does. */
function usesLetters(prompt: string, letters: string): boolean {
  const used = prompt.match(/\d[a-z]{1,3}\b|\b[a-z]\b|\b[a-z]{2,3}(?= ?[+^²³(])/g)?.join('') ?? '';
  return [...letters].every((letter) => used.includes(letter));
}

/** Algebra writes its letters in order, as in `3xy`. So do `1st` and `9am`. */
const isOneTerm = (text: string, letters: string) =>
  /^-?\d+(?!st$|am$)[a-z]+$/.test(text) && letters === [...new Set(letters)].sort().join('');

export function isExpression(text: string, prompt: string): boolean {
  const plain = ifReadable(() => readStatement(text).readAs);
  // The reading has lost the spaces between words, so the runs of letters are counted before it.
  const runs =
    tidyAmount(text)
      .replace(/sqrt|pi\b|π/gi, ' ')
      .match(/\p{L}+/gu) ?? [];
  if (!plain || runs.some((run) => run.length > LONGEST_RUN_OF_LETTERS || /[^a-zα-ω]/i.test(run)))
    return false;
  const letters = plain.replace(/[^a-zα-ορ-ω]/gi, '');
  const isList = / (or|and) |=.*=/.test(text);
  const isUnit = letters.length > 1 && !ALGEBRA.test(prompt) && isKnownUnit(tidyAmount(text));
  if (isList || isUnit) return false;
  const isCertain = /[\^√=<>≤≥≠]|.π|π./.test(plain);
  if (isCertain) return isReadableExpression(text);
  // The order of `3 × 2` may be the very thing that is asked, but not the order of prime factors.
  if (!letters)
    return plain.includes('×') && /factor|prim/i.test(prompt) && isReadableExpression(text);
  if (/\p{Lu}/u.test(letters) || /\p{L}{2} \p{L}|\p{L} \p{L}{2}/u.test(text)) return false;
  const hasSign = /[-+×/(]/.test(plain);
  const hasDigit = /\d/.test(plain);
  const isLikely = runs.every((run) => run.length === 1)
    ? hasSign || hasDigit
    : (hasDigit && /[+×(]| - /.test(text)) ||
      isOneTerm(text, letters) ||
      ((hasSign || hasDigit || ALGEBRA.test(prompt)) && usesLetters(prompt, letters));
  return isLikely && isReadableExpression(text);
}

export function kindOfText(text: string, prompt: string) {
  if (text.length > LONGEST_ANSWER || !ifReadable(() => tidyAmount(text))) return 'text';
  // Most answers are words, and are spared the rest.
  if (/^[\p{L}\p{M} ]{4,}$/u.test(text) || DECADE.test(text)) return 'text';
  const amount = amountIn(text);
  const hasLongLabel = (amount?.label?.length ?? 0) > 1;
  if (amount && !amount.unit) return isCode(text) || hasLongLabel ? 'text' : 'number';
  if (!hasLongLabel && isQuantity(text, prompt)) return 'quantity';
  if (/^\(.*[,;].*\)$/.test(withoutTex(text)) && mathsKey('point', withoutTex(text)))
    return 'point';
  if (datesWrittenIn(text, prompt).length === 1) return 'date';
  return isExpression(text, prompt) ? 'expression' : 'text';
}
