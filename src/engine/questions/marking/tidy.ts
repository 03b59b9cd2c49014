import { Unreadable } from './unreadable.js';

export const LONGEST_ANSWER = 200;

/** These must run before NFKC, which would make 1½ into 11/2 and x² into x2. */
const BEFORE_FOLDING: [RegExp, string][] = [
  [/[¼-¾⅐-⅞]/g, ' $& '],
  [/⁻?[⁰¹²³⁴-⁹]+/g, '^($&)'],
];

const AFTER_FOLDING: [RegExp, string][] = [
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
  [/х/g, 'x'],
  [/у/g, 'y'],
  [/\s+/g, ' '],
  [/([^.])\. ?$/, '$1'],
];

const replaceAll = (text: string, rules: [RegExp, string][]) =>
  rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);

/** Brings what any keyboard types to plain lower-case ASCII, as far as its meaning allows. */
export function tidy(typed: string): string {
  if (typed.length > LONGEST_ANSWER) throw new Unreadable('tooLong', { max: LONGEST_ANSWER });
  const folded = replaceAll(typed, BEFORE_FOLDING).normalize('NFKC').toLowerCase();
  // Arabic and Persian digits both sit at the start of a block of sixteen.
  const digits = folded.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const text = replaceAll(digits, AFTER_FOLDING).trim();
  if (!text) throw new Unreadable('empty');
  return text;
}
