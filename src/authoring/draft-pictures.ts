// A question file may name pictures that it does not hold. These functions find and supply them.
import { signatureOf } from '../banks/likeness.js';
import { LIMITS, tooLarge } from '../banks/limits.js';
import { dataAddressOf, pathOfPicture, renamePictures, withPictures } from '../banks/pictures.js';
import type { BankQuestion, Draft, QuestionSet, Skipped } from './draft.js';
import { lacksPicture, missingPicturesOf } from './question-facts.js';

/** The file name at the end of a picture's address, in lower case. */
export const fileNameIn = (address: string) =>
  pathOfPicture(address).split(/[?#]/)[0]!.split(/[\\/]/).at(-1)!.toLowerCase();

/** The addresses of the pictures that the questions name, and that have yet to be copied in. */
export const missingPictures = ({ questions, skipped }: QuestionSet) => [
  ...new Set([...questions, ...skipped].flatMap(missingPicturesOf)),
];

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
  const { edited } = questionSet;
  const isSupplied = (each: BankQuestion | Skipped) =>
    missingPicturesOf(each).some((address) => found.has(address));
  // The rest stay the same objects, so that what is known of them need not be worked out again.
  const supplied = questionSet.questions.filter(isSupplied);
  const next = withPictures({ questions: supplied, pictures: questionSet.pictures }, found);
  const renamed = new Map(supplied.map((each, at) => [each, next.questions[at]!]));
  // Only with its picture can a question be seen to duplicate another, such as one in a reopened game.
  const complete = new Set(
    questionSet.questions.filter((each) => !lacksPicture(each)).map(signatureOf),
  );
  const questions = questionSet.questions.flatMap((old) => {
    const question = renamed.get(old);
    if (!question) return old;
    const isTeachers = old.id === design.editing?.id || !!edited[old.id];
    return isTeachers || !complete.has(signatureOf(question)) ? question : [];
  });
  const skipped = questionSet.skipped.some(isSupplied)
    ? renamePictures(questionSet.skipped, found)
    : questionSet.skipped;
  return {
    design: { ...design, editing: design.editing && renamePictures(design.editing, found) },
    questionSet: { ...questionSet, pictures: next.pictures, questions, skipped },
  };
}
