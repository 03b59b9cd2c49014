// Finds out whether a pupil has only typed back what the question shows.
import type { Prose } from '../../prose.js';
import { readableText } from '../../readable.js';
import { withoutTex } from './tex.js';
import { fold } from '../tidy.js';

const TOKEN = /\d+(?:[.,]\d+)*|\p{L}+|\S/gu;
const JOINS = /^[-+*/^]$/;

function withPlainFormulas(parts: Prose): Prose {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('tex' in part) return withoutTex(`\\(${part.tex}\\)`);
    return 'tag' in part ? { ...part, children: withPlainFormulas(part.children) } : part;
  });
}

/** Cuts text into numbers, words and signs, less the brackets and times signs that change nothing. */
export function tokensOf(text: string): string[] {
  const plain = fold(text)
    .toLowerCase()
    .replace(/(\d) ?x ?(?=\d)/g, '$1*')
    .replace(/([\^/√]) ?\((-?[\d.]+|\p{L})\)/gu, '$1$2')
    .replace(/\*(?= ?[\p{L}(])/gu, '')
    .replace(/(\d),(?=\d{1,2}\b)/g, '$1.');
  return plain.match(TOKEN) ?? [];
}

/** Whether the text stands by itself in the prompt, and is not just a part of a longer sum there. */
export function isInPrompt(text: string, prompt: Prose): boolean {
  const typed = tokensOf(text);
  const shown = tokensOf(readableText(withPlainFormulas(prompt)));
  return shown.some(
    (_, start) =>
      typed.every((token, at) => token === shown[start + at]) &&
      !JOINS.test(shown[start - 1] ?? '') &&
      !JOINS.test(shown[start + typed.length] ?? ''),
  );
}

/** Whether two texts have the same parts, in any order. */
export function areWrittenAlike(a: string, b: string): boolean {
  const parts = (text: string) => String([...tokensOf(text).join('').replaceAll('+', '')].sort());
  return parts(a) === parts(b);
}
