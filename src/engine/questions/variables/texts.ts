// The texts of a template, with one dealing's values in them.
import { withoutTex } from '../marking/own/tex.js';
import type { Markup, Prose } from '../prose.js';
import { fill } from './fill.js';
import type { Value } from './value.js';

/** Gives the value of what stands between a pair of double brackets. */
export type ValueOf = (formula: string) => Value;

/** Between a pair of backticks is mathematics, in plain notation. A lone one is only text. */
function fillWords(text: string, valueOf: ValueOf): Prose {
  return text
    .split(/`([^`]+)`/)
    .flatMap<Prose[number]>((part, at) =>
      at % 2 ? { maths: fill(part, 'maths', valueOf) } : fill(part, 'text', valueOf) || [],
    );
}

function fillMarkup({ tag, attributes, children }: Markup, valueOf: ValueOf): Markup {
  const alt = attributes?.alt && { alt: fill(attributes.alt, 'text', valueOf) };
  return {
    tag,
    ...(attributes && { attributes: { ...attributes, ...alt } }),
    children: fillProse(children, valueOf),
  };
}

export function fillProse(parts: Prose, valueOf: ValueOf): Prose {
  return parts.flatMap((part): Prose => {
    if (typeof part === 'string') return fillWords(part, valueOf);
    if ('tex' in part) return [{ ...part, tex: fill(part.tex, 'tex', valueOf) }];
    return ['tag' in part ? fillMarkup(part, valueOf) : part];
  });
}

/** Gives an answer as a pupil could type it. In algebra every letter is an unknown, and none a unit. */
export function fillAnswer(text: string, isAlgebra: boolean, valueOf: ValueOf): string {
  if (/^(\\[([]|\$)/.test(text)) return withoutTex(fill(text, 'tex', valueOf)).trim();
  const isMaths = isAlgebra || text.includes('`');
  // After a slash a fraction gets its brackets, which on one line it needs.
  const typed = isAlgebra ? text.replaceAll('÷', '/') : text;
  return fill(typed.replaceAll('`', ''), isMaths ? 'maths' : 'text', valueOf).trim();
}
