// What counts as the same question, and as the same answer to it.
import { sourcesIn } from '../../banks/pictures.js';
import { familyOf } from '../../engine/questions/catalogue.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { Key } from '../../engine/questions/question.js';
import { shortKeyOf } from '../tokens.js';

/**
 * Each pupil has their own numbers, so a built-in family is one item, and goes by its name. A
 * teacher's question goes by a hash of its id, which stays the same when its key is corrected.
 */
export const itemOf = (question: { id: string }): string =>
  familyOf(question)?.name ?? shortKeyOf(question.id);

const mindsCase = (key: Key): boolean =>
  key.kind === 'gaps' ? key.gaps.some(mindsCase) : key.kind !== 'text' || !!key.exactCase;

/** Two answers to a question with the same likeness are counted, and accepted, as one. */
export function likenessOfAnswer(said: Prose, key: Key): string {
  const text = plainText(said);
  // Several choices are listed in the order that they were picked, which makes no difference.
  if (key.kind === 'choice' && key.several)
    return [...text.split(', '), ...sourcesIn(said)].sort().join(' ');
  return [mindsCase(key) ? text : text.toLowerCase(), ...sourcesIn(said)].join(' ');
}
