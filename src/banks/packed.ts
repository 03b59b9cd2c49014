// Packs a bank that has been read already as one word that survives editors' filters and needs no reader.
import { GameError } from '../engine/errors.js';
import { isQuestion, type Bank } from '../engine/questions/question.js';
import { seal, unseal } from '../engine/save.js';
import { squeeze, unsqueeze } from '../engine/squeeze.js';
import { PACKED } from './packed-wording.js';

export interface OwnQuestions {
  questions: Bank;
  /** Data addresses, by the names that the questions use. */
  pictures: Record<string, string>;
  /** By id, for each question that was changed in the builder: its signature in the file it came from. */
  edited?: Record<string, string>;
}

const SEAL_LABEL = 'questions';
const PREFIX = 'packed-';

/** Finds a packed bank in a page. Every gzip starts with the same four letters. */
export const PACKED_BANK = /packed-H4sI[\w-]*/;

export const isPacked = (data: unknown): data is string =>
  typeof data === 'string' && data.trimStart().search(PACKED_BANK) === 0;

/** The builder asks again after every keystroke, and a large bank takes seconds to pack. */
const packedAlready = new WeakMap<OwnQuestions, string>();

export function packBank(own: OwnQuestions): string {
  const { questions, pictures, edited } = own;
  if (!packedAlready.has(own))
    packedAlready.set(
      own,
      PREFIX + squeeze(seal<OwnQuestions>(SEAL_LABEL, { questions, pictures, edited })),
    );
  return packedAlready.get(own)!;
}

export function unpackBank(packed: string): OwnQuestions {
  try {
    const code = packed.replace(/\s/g, '').slice(PREFIX.length);
    const { questions, pictures, edited } = unseal<OwnQuestions>(SEAL_LABEL, unsqueeze(code));
    const arePictures = Object.values(pictures).every((each) => /^data:image\//i.test(each));
    const areSignatures = Object.values(edited ?? {}).every((each) => typeof each === 'string');
    if (questions.every(isQuestion) && arePictures && areSignatures)
      return { questions, pictures, ...(edited && { edited }) };
  } catch (error) {
    if (error instanceof GameError && error.code === 'newer-save')
      throw new GameError('bad-questions', PACKED.newer);
  }
  throw new GameError('bad-questions', PACKED.damaged);
}
