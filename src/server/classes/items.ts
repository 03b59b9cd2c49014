// What counts as the same question, and as the same answer to it.
import { familyOf } from '../../engine/questions/catalogue.js';
import { idInBank } from '../../engine/questions/ids.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { Key } from '../../engine/questions/question.js';
import { shortKeyOf } from '../tokens.js';

/**
 * Each pupil has their own numbers, so a built-in family is one item, and goes by its name. A
 * teacher's question goes by a hash of its id in its bank, which all the dealings of a template
 * share, and which stays the same when its key is corrected.
 */
export const itemOf = (question: { id: string }): string =>
  familyOf(question)?.name ?? shortKeyOf(idInBank(question));

const mindsCase = (key: Key): boolean =>
  key.kind === 'gaps' ? key.gaps.some(mindsCase) : key.kind !== 'text' || !!key.exactCase;

/** Choices can differ only in a picture, or in formatting such as a raised figure. */
const outlineOf = (parts: Prose): unknown[] => [
  plainText(parts),
  ...parts.flatMap((part) =>
    typeof part === 'object' && 'tag' in part
      ? [part.tag, part.attributes?.src, outlineOf(part.children)]
      : [],
  ),
];

export const likenessOfChoice = (choice: Prose) => JSON.stringify(outlineOf(choice));

/** Splits a list of choices at its commas, and gives each piece's likeness. */
export function piecesOf(said: Prose): string[] {
  const pieces: Prose[] = [[]];
  for (const part of said) {
    if (part === ', ') pieces.push([]);
    else pieces.at(-1)!.push(part);
  }
  return pieces.map(likenessOfChoice);
}

/** Two answers to a question with the same likeness are counted, and accepted, as one. */
export function likenessOfAnswer(said: Prose, key: Key): string {
  // Several choices are listed in the order that they were picked, which makes no difference.
  if (key.kind === 'choice')
    return key.several ? piecesOf(said).sort().join() : likenessOfChoice(said);
  const text = plainText(said);
  return mindsCase(key) ? text : text.toLowerCase();
}
