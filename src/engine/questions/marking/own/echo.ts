// Finds out whether a pupil has only typed back what the question shows.
import type { Prose } from '../../prose.js';
import { readableText } from '../../readable.js';
import { readNumeral, type Numeral } from '../numeral.js';
import { fold } from '../tidy.js';
import { withoutTex } from './tex.js';

const TOKEN = /\d+(?:[.,]\d+)*|\p{L}+|\S/gu;
const NUMERAL =
  /(?:\d{1,9} )?\d{1,30} ?\/ ?\d{1,30}|(?:\d{1,3}(?: \d{3}){1,9}|\d{1,30}(?:[.,]\d{1,30}){0,9}|\.\d{1,30})(?: ?[*x] ?10 ?\^ ?(?:\(-?\d\d?\)|-?\d\d?))?/g;

function withPlainFormulas(parts: Prose): Prose {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('tex' in part) return withoutTex(`\\(${part.tex}\\)`);
    return 'tag' in part ? { ...part, children: withPlainFormulas(part.children) } : part;
  });
}

/** Brings text to one spelling, without the brackets and times signs that change nothing. */
const plainSpelling = (text: string) =>
  fold(text)
    .toLowerCase()
    .replace(/(\d) (?:divided by|entre) (?=\d)/g, '$1/')
    // A fraction may be typeset as a raised number over a lowered one.
    .replace(/(^|[^\d\p{L})])\^\(?(\d{1,9})\)? ?\//gu, '$1$2/')
    .replace(/(\d) ?x ?(?=\d)/g, '$1*')
    .replace(/([\^/√]) ?\((-?[\d.]{1,30}|\p{L})\)/gu, '$1$2')
    .replace(/\*(?= ?[\p{L}(])/gu, '')
    // After a word, a dash with a space on each side is punctuation.
    .replace(/(\p{L}{3}) - /gu, '$1: ');

/** A long passage comes before its question, so only the end of a prompt is searched. */
const SEARCHED_CHARACTERS = 2000;
/** Each gap of a question searches the same prompt. */
const shownAlready = new WeakMap<Prose, string>();

function shownIn(prompt: Prose): string {
  if (!shownAlready.has(prompt)) {
    const text = readableText(withPlainFormulas(prompt));
    shownAlready.set(prompt, plainSpelling(text.slice(-SEARCHED_CHARACTERS)));
  }
  return shownAlready.get(prompt)!;
}

const tokensOf = (text: string) => text.match(TOKEN) ?? [];

const JOINS = /^[-+*/^]$/;

/** Whether the text stands by itself in the prompt, and is not just a part of a longer sum there. */
export function isInPrompt(text: string, prompt: Prose): boolean {
  const typed = tokensOf(plainSpelling(text));
  const shown = tokensOf(shownIn(prompt));
  return shown.some(
    (_, start) =>
      typed.every((token, at) => token === shown[start + at]) &&
      !JOINS.test(shown[start - 1] ?? '') &&
      !JOINS.test(shown[start + typed.length] ?? ''),
  );
}

/** Lists the numbers that stand by themselves in the prompt, without their signs. */
export function numeralsIn(prompt: Prose): Numeral[] {
  const shown = shownIn(prompt);
  return [...shown.matchAll(NUMERAL)].flatMap(({ 0: text, index }) => {
    const before = shown.slice(Math.max(0, index - 6), index);
    const after = shown.slice(index + text.length, index + text.length + 2);
    const isInSum =
      /[+*/^] ?\(?-?$|([\d)]|\b\p{L}) ?- ?$/u.test(before) || /^ ?[-+*/^]/.test(after);
    return (!isInSum && readNumeral(text)) || [];
  });
}

/** Whether two texts have the same parts, in any order. */
export function areWrittenAlike(a: string, b: string): boolean {
  const parts = (text: string) => String([...plainSpelling(text).replace(/[ +]/g, '')].sort());
  return parts(a) === parts(b);
}
