// A teacher may put the a of `[[a]]` in italics, which cuts the formula into pieces. This joins them.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';

type Part = Prose[number];

const isMarkup = (part: Part) => typeof part === 'object' && 'tag' in part;

function textOf(part: Part): string {
  if (!isMarkup(part)) return plainText([part]);
  const text = part.children.map(textOf).join('');
  return part.tag === 'sup' ? `^(${text})` : text;
}

const endsInFormula = (text: string, wasInFormula: boolean) =>
  /\[\[|\]\]/.test(text) ? text.lastIndexOf('[[') > text.lastIndexOf(']]') : wasInFormula;

export function withPlainFormulas(parts: Prose): Prose {
  const joined: Prose = [];
  let isInFormula = false;
  for (const part of parts) {
    const text = textOf(part);
    const continuesFormula: boolean = isInFormula;
    isInFormula = endsInFormula(text, continuesFormula);
    if (continuesFormula) joined.push(`${joined.pop() as string}${text}`);
    else if (isInFormula) joined.push(text);
    else
      joined.push(isMarkup(part) ? { ...part, children: withPlainFormulas(part.children) } : part);
  }
  return joined;
}

export const withPlainFormulasInChoices = (key: GapKey): GapKey =>
  key.kind === 'choice' ? { ...key, choices: key.choices.map(withPlainFormulas) } : key;
