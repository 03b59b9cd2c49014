// The work on a teacher's question set that needs it unpacked, which is done on another thread.
import { packBank, unpackBank } from '../../banks/packed.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import { checkQuestions, unpackedSize, varietyOf } from '../check-opening.js';
import type { Limits } from '../limits.js';
import { withCorrectedKey } from '../room/corrected.js';
import { itemOf } from './items.js';

/** Refuses a set that no room would take, and gives the item of each question, and their variety. */
export async function checkSet(packed: string, limits: Limits) {
  await unpackedSize(packed, limits);
  const { questions } = unpackBank(packed);
  // A set may be saved while all its questions are still to be mended.
  if (questions.length) checkQuestions(questions, limits);
  return { items: questions.map(itemOf), variety: varietyOf(questions) };
}

export function correctSet(packed: string, corrections: Correction[]): string {
  const own = unpackBank(packed);
  const questions = own.questions.map((question) => withCorrectedKey(question, corrections));
  return packBank({ ...own, questions });
}
