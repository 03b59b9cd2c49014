// A question file may name pictures that it does not hold. These functions find and supply them.
import { signatureOf } from '../banks/likeness.js';
import { LIMITS, tooLarge } from '../banks/limits.js';
import {
  dataAddressOf,
  pathOfPicture,
  picturesOutside,
  renamePictures,
  withPictures,
} from '../banks/pictures.js';
import type { Draft, QuestionSet } from './draft.js';

/** The file name at the end of a picture's address, in lower case. */
export const fileNameIn = (address: string) =>
  pathOfPicture(address).split(/[?#]/)[0]!.split(/[\\/]/).at(-1)!.toLowerCase();

/** The addresses of the pictures that the questions name, and that have yet to be copied in. */
export const missingPictures = ({ questions, skipped }: QuestionSet) =>
  picturesOutside([...questions, ...skipped]);

/** Reads a picture as a `data:` address, or throws a `GameError`. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > LIMITS.bytes) throw tooLarge();
  return dataAddressOf(new Uint8Array(await file.arrayBuffer()));
}

/**
 * Gives pictures to the questions that name them, whether playable, skipped or open in the editor.
 * `found` has each picture's data by the address that named it.
 */
export function supplyPictures({ design, questionSet }: Draft, found: Map<string, string>): Draft {
  const next = withPictures(questionSet, found);
  // Only with its picture can a question be seen to duplicate another, such as one in a reopened game.
  const wasComplete = questionSet.questions.map((each) => !picturesOutside([each]).length);
  const complete = new Set(
    questionSet.questions.filter((_, at) => wasComplete[at]).map(signatureOf),
  );
  const questions = next.questions.filter(
    (each, at) =>
      wasComplete[at] ||
      each.id === design.editing?.id ||
      !!questionSet.edited[each.id] ||
      !complete.has(signatureOf(each)),
  );
  return {
    design: { ...design, editing: design.editing && renamePictures(design.editing, found) },
    questionSet: { ...next, questions, skipped: renamePictures(questionSet.skipped, found) },
  };
}
