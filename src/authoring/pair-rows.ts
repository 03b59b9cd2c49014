// Finds which question of a set each row of a file is. Here a row is a question as the file has it.
import { asWritten } from '../banks/as-written.js';
import type { Reading } from '../banks/index.js';
import { gistOf, signatureOf } from '../banks/likeness.js';
import { sourcesIn } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import type { BankQuestion, QuestionSet } from './draft.js';
import { forEachInSlices } from './slices.js';

type KeyOf = (question: BankQuestion) => string | undefined;

export interface Pairing {
  /** Each row that is in the set already, with its question. */
  pairs: Map<BankQuestion, BankQuestion>;
  /** One of those questions that came from a file of the same name, which shows that this is that file. */
  fromSameFile?: BankQuestion;
}

/** A term's wrong choices are drawn by chance from its list, and are no part of the question. */
export const isTermList = ({ format }: Reading) => format === 'terms' || format === 'anki';

const signatureAsRead = ({ edited, origins }: QuestionSet, { id }: BankQuestion) =>
  edited[id] ?? origins[id]?.signature;

export const gistOfRow = (row: BankQuestion) => gistOf(signatureOf(row));

export const gistAsRead = (questionSet: QuestionSet, question: BankQuestion) =>
  gistOf(signatureAsRead(questionSet, question) ?? signatureOf(question));

function askedIn(question: BankQuestion): string {
  const { prompt } = asWritten(question);
  return JSON.stringify([plainText(prompt), sourcesIn(prompt)]);
}

/** A row is the question that it was first read as, whatever the teacher has made of that since. */
export async function pairRows(
  questionSet: QuestionSet,
  reading: Reading,
  { file, replaces }: { file?: string; replaces?: string },
): Promise<Pairing> {
  const { questions: all, origins } = questionSet;
  const pairs = new Map<BankQuestion, BankQuestion>();
  const paired = new Set<BankQuestion>();

  /** Pairs each row that is still unpaired with a question that has the same key and is still free. */
  async function pairUp(questions: BankQuestion[], keyOfRow: KeyOf, keyOfQuestion: KeyOf) {
    const free = new Map<string | undefined, BankQuestion[]>();
    await forEachInSlices(questions, (question) => {
      if (paired.has(question)) return;
      const key = keyOfQuestion(question);
      if (!free.has(key)) free.set(key, []);
      free.get(key)!.push(question);
    });
    await forEachInSlices(reading.questions, (row) => {
      const question = !pairs.has(row) && free.get(keyOfRow(row))?.shift();
      if (!question) return;
      pairs.set(row, question);
      paired.add(question);
    });
  }

  const isFromFile = ({ id }: BankQuestion) =>
    replaces ? origins[id]?.importId === replaces : !!file && origins[id]?.file === file;
  const gistOfQuestion = (question: BankQuestion) => gistAsRead(questionSet, question);

  await pairUp(all, signatureOf, (question) => signatureAsRead(questionSet, question));
  await pairUp(all, signatureOf, signatureOf);
  if (isTermList(reading)) await pairUp(all, gistOfRow, gistOfQuestion);
  const fromSameFile = [...paired].find(isFromFile);
  if (fromSameFile || replaces) {
    const fromFile = all.filter(isFromFile);
    // In a corrected file, a row with a new picture or new wrong choices takes the place of the old row.
    await pairUp(fromFile, gistOfRow, gistOfQuestion);
    // So does a row with a new right answer or new variables, or the old one would go on being marked right.
    if (!isTermList(reading)) await pairUp(fromFile, askedIn, askedIn);
  }
  return { pairs, fromSameFile };
}
