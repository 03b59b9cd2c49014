// What is on a pupil's card: the id of their class, and their personal code.
import { pupilTokenOf } from '../protocol/classes/codes.js';
import { tidyCode } from '../protocol/messages.js';

export interface Card {
  classId: string;
  code: string;
}

export const tokenOf = ({ classId, code }: Card) => pupilTokenOf(classId, code);

export const isSameCard = (one: Card, other?: Card) =>
  one.classId === other?.classId && one.code === other.code;

/** Keeps only the letters and digits, as a phone may type long dashes, wide letters or a full stop. */
export const readCode = (typed: string) =>
  tidyCode(typed.normalize('NFKC')).replace(/[^A-Z\d]/g, '');

/** Reads what follows the `#` of a `pupilsLink`. A class's link has no personal code. */
export function readLink(fragment: string): { classId: string; code?: string } {
  const [classId = '', code] = fragment.split('.').map(readCode);
  return { classId, code: code || undefined };
}
