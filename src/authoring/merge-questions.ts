// Adds the questions of a file to a pile, which may hold some of them already, perhaps edited.
import type { Reading } from '../banks/index.js';
import { freeId, gistOf, signatureOf } from '../banks/likeness.js';
import { picturesOutside, sourcesIn } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import type { Bank } from '../engine/questions/question.js';
import type { Pile } from './work.js';

type Written = Bank[number];

export interface Source {
  /** Absent for pasted text. */
  file?: string;
  /** Whether a picture that is named by that address came along with the file. */
  hasPicture(address: string): boolean;
}

export interface Merged {
  pile: Pile;
  added: Written[];
  /** It has the name of an earlier file, and some of the same questions. */
  isSameFile: boolean;
  counts: {
    /** There already, and just the same. */
    same: number;
    updated: number;
    /** Different from the file's, but perhaps because the teacher changed them. */
    kept: number;
    /** Added, though an earlier question has the same words and answer. */
    alike: number;
  };
}

const detailsOf = ({ working, topic, level, seconds }: Written) =>
  JSON.stringify([working.map(plainText), topic, level, seconds]);

const askedIn = ({ prompt }: Written) => JSON.stringify([plainText(prompt), sourcesIn(prompt)]);

/** Pairs each row that is still unpaired with a question of the same name that is still free. */
function pairUp(
  pairs: Map<Written, Written>,
  rows: Written[],
  questions: Written[],
  nameOfRow: (row: Written) => string,
  nameOfQuestion: (question: Written) => string | undefined,
): void {
  const paired = new Set(pairs.values());
  const free = new Map<string | undefined, Written[]>();
  for (const question of questions.filter((each) => !paired.has(each))) {
    const name = nameOfQuestion(question);
    if (!free.has(name)) free.set(name, []);
    free.get(name)!.push(question);
  }
  for (const row of rows) {
    const question = !pairs.has(row) && free.get(nameOfRow(row))?.shift();
    if (question) pairs.set(row, question);
  }
}

/** A picture that has been copied in is not asked for again. */
function withKnownPictures(row: Written, old: Written, { hasPicture }: Source): Written {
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
export function mergeQuestions(pile: Pile, reading: Reading, source: Source): Merged {
  const { questions: rows } = reading;
  const { file } = source;
  const readAs = ({ id }: Written) => pile.edited[id] ?? pile.origins[id]?.signature;
  const isFromFile = ({ id }: Written) => !!file && pile.origins[id]?.file === file;
  const gistOfRow = (row: Written) => gistOf(signatureOf(row));
  const gistAsRead = (question: Written) => gistOf(readAs(question) ?? signatureOf(question));

  const pairs = new Map<Written, Written>();
  pairUp(pairs, rows, pile.questions, signatureOf, readAs);
  pairUp(pairs, rows, pile.questions, signatureOf, signatureOf);
  // A term's wrong choices are drawn by chance from its list, and are no part of the question.
  const isTermList = reading.format === 'terms';
  if (isTermList) pairUp(pairs, rows, pile.questions, gistOfRow, gistAsRead);
  // In a corrected file, a row with a new picture or new wrong choices takes the place of the old row.
  const isSameFile = [...pairs.values()].some(isFromFile);
  if (isSameFile) pairUp(pairs, rows, pile.questions.filter(isFromFile), gistOfRow, gistAsRead);
  // So does a row with a new right answer, or the old one would go on being marked right.
  if (isSameFile && !isTermList)
    pairUp(pairs, rows, pile.questions.filter(isFromFile), askedIn, askedIn);

  const counts = { same: 0, updated: 0, kept: 0, alike: 0 };
  const origins = { ...pile.origins };
  const replacements = new Map<Written, Written>();
  for (const [row, old] of pairs) {
    const signature = signatureOf(row);
    const origin = pile.origins[old.id];
    const isUntouched = !!origin && !pile.edited[old.id];
    const isSameQuestion =
      signature === signatureOf(old) || (isUntouched && signature === origin.signature);
    const isSame = (isSameQuestion || isTermList) && detailsOf(row) === detailsOf(old);
    if (isTermList) counts[pile.edited[old.id] ? 'kept' : 'same']++;
    else if (isUntouched || (isSame && !pile.edited[old.id])) {
      const next = isSameQuestion ? withKnownPictures(row, old, source) : row;
      replacements.set(old, { ...next, id: old.id });
      origins[old.id] = { signature, file: file ?? origin?.file };
      counts[isSame ? 'same' : 'updated']++;
    } else counts[isSame ? 'same' : 'kept']++;
  }

  const ids = new Set(pile.questions.map(({ id }) => id));
  const paired = new Set(pairs.values());
  const gists = new Set(pile.questions.filter((each) => !paired.has(each)).map(gistAsRead));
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
  const edited = { ...pile.edited };
  for (const { id } of added) delete edited[id];
  const questions = [...pile.questions.map((each) => replacements.get(each) ?? each), ...added];
  const pictures = { ...pile.pictures, ...Object.fromEntries(reading.pictures) };
  return { pile: { ...pile, questions, pictures, origins, edited }, added, isSameFile, counts };
}
