// A question with variables, as its teacher wrote it, and what is parsed of it.
import { listsOf } from '../lists.js';
import type { Prose } from '../prose.js';
import type { Key, Template } from '../question.js';
import { fail } from './faults.js';
import { PLACEHOLDER } from './fill.js';
import { parseFormula, type Formula } from './formula.js';
import { TEMPLATE_LIMITS } from './limits.js';
import { checkNames, parseVariables, type Variables } from './statements.js';

export interface ParsedTemplate {
  variables: Variables;
  /** By what stands between the brackets. */
  formulas: Map<string, Formula>;
  /** Those whose values tell one dealing from another: in the prompt, the diagram and the answer. */
  defining: string[];
}

export function textsIn(parts: Prose): string[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return part;
    if ('tex' in part) return part.tex;
    if (!('tag' in part)) return [];
    return [part.attributes?.alt ?? [], textsIn(part.children)].flat();
  });
}

export function rightTextsIn(key: Key): string[] {
  return listsOf(key).flatMap((each) => {
    if (each.kind === 'choice') return each.right.flatMap((at) => textsIn(each.choices[at]!));
    return each.kind === 'text' ? each.accepted : [];
  });
}

function otherTextsIn(key: Key): string[] {
  return listsOf(key).flatMap((each) => {
    if (each.kind === 'choice') return [...each.choices, ...(each.feedback ?? [])].flatMap(textsIn);
    const mistakes = each.kind === 'text' ? (each.mistakes ?? []) : [];
    return mistakes.flatMap(({ key, feedback = [] }) => [
      ...rightTextsIn(key),
      ...textsIn(feedback),
    ]);
  });
}

export const formulasIn = (texts: string[]) =>
  texts.flatMap((text) => [...text.matchAll(PLACEHOLDER)].map(([, formula]) => formula!));

function parse({
  variables: written,
  prompt,
  key,
  explanation,
  diagram,
}: Template): ParsedTemplate {
  const variables = parseVariables(written);
  const asked = [...textsIn(prompt), diagram?.shapes ?? '', ...rightTextsIn(key)];
  const texts = [...asked, diagram?.alt ?? '', ...otherTextsIn(key), ...textsIn(explanation)];
  const all = formulasIn(texts);
  const max = TEMPLATE_LIMITS.formulas;
  if (all.length > max) fail('tooManyFormulas', { max });
  for (const text of texts) {
    const rest = text.replace(PLACEHOLDER, '…');
    if (rest.includes('[[')) fail('unclosed', { text: rest.slice(rest.indexOf('[[')) });
  }
  const formulas = new Map([...new Set(all)].map((text) => [text, parseFormula(text)]));
  for (const formula of formulas.values()) checkNames(formula, variables);
  return { variables, formulas, defining: [...new Set(formulasIn(asked))] };
}

const parsed = new WeakMap<Template, ParsedTemplate>();

/** Throws a `VariablesFault` for a template of which no dealing could be made. */
export function parseTemplate(template: Template): ParsedTemplate {
  if (!parsed.has(template)) parsed.set(template, parse(template));
  return parsed.get(template)!;
}
