// Tells a question with variables from one that only looks like it.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import { doubt } from '../skips.js';
import { TEMPLATES } from './wording.js';

/** As JSON, a list of lists has double brackets too, but never within a text. */
function hasBrackets(data: unknown): boolean {
  if (typeof data === 'string') return data.includes('[[');
  return typeof data === 'object' && !!data && Object.values(data).some(hasBrackets);
}

/**
 * `texts` is any data that holds the question's texts. Variables that none of them uses are passed
 * over, as a science teacher's column of that name may hold anything.
 */
export const isTemplate = (given: { variables?: unknown; diagram?: unknown }, texts: unknown) =>
  !!given.diagram || (!!String(given.variables ?? '').trim() && hasBrackets(texts));

/** Warns of variables with no brackets, and of brackets with no variables where the format has those. */
export function doubtIfHalfTemplate({
  variables,
  prompt,
}: {
  variables?: string;
  prompt: Prose;
}): void {
  if (variables === undefined) return;
  const [, name] = /^\s*(\p{L}{1,30})\s*=/u.exec(variables) ?? [];
  if (name) doubt(TEMPLATES.unused, { name });
  const [text] = /\[\[\p{L}[^[\]]{0,40}\]\]/u.exec(plainText(prompt)) ?? [];
  if (text) doubt(TEMPLATES.noVariables, { text });
}
