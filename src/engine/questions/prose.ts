import type { Values } from '../phrase.js';
import type { Translator } from '../translator.js';

export interface Markup {
  tag: string;
  attributes?: Record<string, string>;
  children: Prose;
}

/**
 * Words, with mathematics kept apart: in plain notation such as `y = (1/2)x - 3`, or in TeX. A
 * teacher's formatting is a tree of data, and is never parsed as HTML by a browser.
 */
export type Prose = (
  string | { maths: string } | { tex: string; block: boolean } | { gap: number } | Markup
)[];

export const BLANK = '_____';

/**
 * Fills a template in which backticks enclose the mathematics, whose numbers are never formatted.
 */
export function prose(template: string, t: Translator, values: Values = {}): Prose {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return t
    .fill(template, Object.fromEntries(texts))
    .split('`')
    .flatMap<Prose[number]>((part, index) => (index % 2 ? { maths: part } : part || []));
}

const STANDS_APART = /^(p|div|br|li|t[dhr]|blockquote|pre|d[dt]|img|hr)$/;

function textOf(part: Prose[number]): string {
  if (typeof part === 'string') return part;
  if ('gap' in part) return BLANK;
  if (!('tag' in part)) return 'maths' in part ? part.maths : part.tex;
  const text = part.attributes?.alt ?? part.children.map(textOf).join('');
  return STANDS_APART.test(part.tag) ? ` ${text} ` : text;
}

export const plainText = (parts: Prose) => parts.map(textOf).join('').replace(/\s+/g, ' ').trim();

/** Whether any prose within a question, or a list of them, is written in TeX. */
export const hasTex = (questions: object) => JSON.stringify(questions).includes('"tex":');

/** Whether a question, or any in a list of them, has a diagram. */
export const hasDiagram = (questions: object) =>
  JSON.stringify(questions).includes('"tag":"diagram"');
