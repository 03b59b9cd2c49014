// Adds the questions of a file to a question set, which may hold some of them already, perhaps edited.
// Here a row is a question as the file has it.
import type { Reading } from '../banks/index.js';
import { freeId, gistOf, signatureOf } from '../banks/likeness.js';
import { picturesOutside, sourcesIn } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import type { BankQuestion, QuestionSet } from './draft.js';

export interface Source {
  /** Pasted text has no file. */
  file?: string;
  /** Whether a picture that is named by that address came along with the file. */
  hasPicture(address: string): boolean;
}

export interface Merged {
  questionSet: QuestionSet;
  added: BankQuestion[];
  /** The file has the name of an earlier one, and some of the same questions. */
  isSameFile: boolean;
  counts: {
    /** These were there already, and are just the same. */
    same: number;
    updated: number;
    /** These differ from the file's, but were left alone, as the teacher may have changed them. */
    kept: number;
    /** These were added, though an earlier question has the same words and answer. */
    alike: number;
  };
}

const detailsOf = ({ working, topic, level, seconds }: BankQuestion) =>
  JSON.stringify([working.map(plainText), topic, level, seconds]);

const askedIn = ({ prompt }: BankQuestion) =>
  JSON.stringify([plainText(prompt), sourcesIn(prompt)]);

/** Pairs each row that is still unpaired with a question that has the same key and is still free. */
function pairUp(
  pairs: Map<BankQuestion, BankQuestion>,
  rows: BankQuestion[],
  questions: BankQuestion[],
  keyOfRow: (row: BankQuestion) => string,
  keyOfQuestion: (question: BankQuestion) => string | undefined,
): void {
  const paired = new Set(pairs.values());
  const free = new Map<string | undefined, BankQuestion[]>();
  for (const question of questions.filter((each) => !paired.has(each))) {
    const key = keyOfQuestion(question);
    if (!free.has(key)) free.set(key, []);
    free.get(key)!.push(question);
  }
  for (const row of rows) {
    if (pairs.has(row)) continue;
    const question = free.get(keyOfRow(row))?.shift();
    if (question) pairs.set(row, question);
  }
}

/** A picture that has been copied in is not asked for again. */
function withKnownPictures(
  row: BankQuestion,
  old: BankQuestion,
  { hasPicture }: Source,
): BankQuestion {
  if (picturesOutside([row]).every(hasPicture)) return row;
  const { prompt, key, answer } = old;
  const isExplainedAlike =
    sourcesIn(row.working).length &&
    String(row.working.map(plainText)) === String(old.working.map(plainText));
  return { ...row, prompt, key, answer, working: isExplainedAlike ? old.working : row.working };
}

/**
 * A row is the question that it was first read as, whatever the teacher has made of that since. The
 * row replaces it only where it is certain that the teacher has changed nothing.
 */
export function mergeQuestions(questionSet: QuestionSet, reading: Reading, source: Source): Merged {
  const { questions: rows } = reading;
  const { file } = source;
  const readAs = ({ id }: BankQuestion) =>
    questionSet.edited[id] ?? questionSet.origins[id]?.signature;
  const isFromFile = ({ id }: BankQuestion) => !!file && questionSet.origins[id]?.file === file;
  const gistOfRow = (row: BankQuestion) => gistOf(signatureOf(row));
  const gistAsRead = (question: BankQuestion) => gistOf(readAs(question) ?? signatureOf(question));

  const pairs = new Map<BankQuestion, BankQuestion>();
  pairUp(pairs, rows, questionSet.questions, signatureOf, readAs);
  pairUp(pairs, rows, questionSet.questions, signatureOf, signatureOf);
  // A term's wrong choices are drawn by chance from its list, and are no part of the question.
  const isTermList = reading.format === 'terms';
  if (isTermList) pairUp(pairs, rows, questionSet.questions, gistOfRow, gistAsRead);
  // In a corrected file, a row with a new picture or new wrong choices takes the place of the old row.
  const isSameFile = [...pairs.values()].some(isFromFile);
  if (isSameFile)
    pairUp(pairs, rows, questionSet.questions.filter(isFromFile), gistOfRow, gistAsRead);
  // So does a row with a new right answer, or the old one would go on being marked right.
  if (isSameFile && !isTermList)
    pairUp(pairs, rows, questionSet.questions.filter(isFromFile), askedIn, askedIn);

  const counts = { same: 0, updated: 0, kept: 0, alike: 0 };
  const origins = { ...questionSet.origins };
  const replacements = new Map<BankQuestion, BankQuestion>();
  for (const [row, old] of pairs) {
    const signature = signatureOf(row);
    const origin = questionSet.origins[old.id];
    const isEdited = !!questionSet.edited[old.id];
    const isUntouched = !!origin && !isEdited;
    const isSameQuestion =
      signature === signatureOf(old) || (isUntouched && signature === origin.signature);
    const isSame = (isSameQuestion || isTermList) && detailsOf(row) === detailsOf(old);
    if (isTermList) counts[isEdited ? 'kept' : 'same']++;
    else if (isUntouched || (isSame && !isEdited)) {
      const next = isSameQuestion ? withKnownPictures(row, old, source) : row;
      replacements.set(old, { ...next, id: old.id });
      origins[old.id] = { signature, file: file ?? origin?.file };
      counts[isSame ? 'same' : 'updated']++;
    } else counts[isSame ? 'same' : 'kept']++;
  }

  const ids = new Set(questionSet.questions.map(({ id }) => id));
  const paired = new Set(pairs.values());
  const gists = new Set(questionSet.questions.filter((each) => !paired.has(each)).map(gistAsRead));
  const added = rows
    .filter((row) => !pairs.has(row))
    .map((row) => {
      const id = freeId(row.id, ids);
      ids.add(id);
      origins[id] = { signature: signatureOf(row), file };
      if (gists.has(gistOfRow(row))) counts.alike++;
      return { ...row, id };
    });

  // An id that a removed question left behind must bring none of its history to a new one.
  const edited = { ...questionSet.edited };
  for (const { id } of added) delete edited[id];
  const questions = [
    ...questionSet.questions.map((each) => replacements.get(each) ?? each),
    ...added,
  ];
  const pictures = { ...questionSet.pictures, ...Object.fromEntries(reading.pictures) };
  return {
    questionSet: { ...questionSet, questions, pictures, origins, edited },
    added,
    isSameFile,
    counts,
  };
}
