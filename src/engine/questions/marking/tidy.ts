import { FRACTION_SIGN, withPlainDigits } from './digits.js';
import { replaceAll, type Replacement } from './replacements.js';
import { Unreadable } from './unreadable.js';

/** Mathematics may have the first many characters, and words the second. */
export const LONGEST_ANSWER = 200;
export const LONGEST_TEXT = 500;

/** These must run before NFKC, which would make 1½ into 11/2 and x² into x2. */
const BEFORE_FOLDING: Replacement[] = [
  [FRACTION_SIGN, ' $& '],
  // A raised minus alone is how some books write a negative number.
  [/⁻?[⁰¹²³⁴-⁹]+/g, '^($&)'],
];

const AFTER_FOLDING: Replacement[] = [
  [/\p{Cf}/gu, ''],
  [/[−‐-―ー]/g, '-'],
  [/[×·⋅∙∗]/g, '*'],
  [/[÷⁄∕]/g, '/'],
  [/\*\*/g, '^'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/[،、]/g, ','],
  [/[٫。]/g, '.'],
  [/<=/g, '≤'],
  [/>=/g, '≥'],
  [/!=|<>/g, '≠'],
  // Cyrillic letters that look the same on screen.
  [/х/gi, 'x'],
  [/у/gi, 'y'],
  [/\s+/g, ' '],
  [/([^.])\. ?$/, '$1'],
];

/** Brings what any keyboard types to plain ASCII, as far as its meaning allows. */
export function fold(text: string): string {
  const folded = withPlainDigits(replaceAll(text, BEFORE_FOLDING).normalize('NFKC'));
  return replaceAll(folded, AFTER_FOLDING).trim();
}

export function tidyKeepingCase(typed: string): string {
  if (typed.length > LONGEST_ANSWER) throw new Unreadable('tooLong', { max: LONGEST_ANSWER });
  const text = fold(typed);
  if (!text) throw new Unreadable('empty');
  return text;
}

export const tidy = (typed: string) => tidyKeepingCase(typed).toLowerCase();
