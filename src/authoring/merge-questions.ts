// Adds the questions of a file to a question set, which may hold some of them already, perhaps edited.
// Here a row is a question as the file has it.
import { asWritten, withTemplate } from '../banks/as-written.js';
import type { Remark } from '../banks/collector.js';
import type { Reading } from '../banks/index.js';
import { freeId, signatureOf } from '../banks/likeness.js';
import { sourcesIn } from '../banks/pictures.js';
import { fingerprint } from '../engine/hash.js';
import { plainText } from '../engine/questions/prose.js';
import type { BankQuestion, QuestionSet } from './draft.js';
import { gistAsRead, gistOfRow, isTermList, pairRows } from './pair-rows.js';
import { missingPicturesOf } from './question-facts.js';
import { forEachInSlices, mapInSlices } from './slices.js';
import { doubtsOfQuestion, warningsOf } from './warnings.js';

export interface Source {
  /** Pasted text has no file. */
  file?: string;
  /** The id of an earlier import of the same table, whose questions make way for these. */
  replaces?: string;
  /** Whether a picture that is named by that address came along with the file. */
  hasPicture(address: string): boolean;
}

export interface Merged {
  questionSet: QuestionSet;
  added: BankQuestion[];
  /** The file has the name of an earlier one, and some of the same questions. */
  isSameFile: boolean;
  /** It is the earlier import's where the same file or text is read again. */
  importId: string;
  /** How many questions of the import that is replaced have no row in this reading. */
  removedCount: number;
  /** How many of the rows' warnings the teacher has yet to look at. */
  warningCount: number;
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

const explanationOf = (question: BankQuestion) => asWritten(question).working.map(plainText);

function detailsOf(question: BankQuestion): string {
  const { topic, level, seconds, template } = question;
  const marking = template && [template.markings, template.diagram?.alt];
  return JSON.stringify([explanationOf(question), topic, level, seconds, marking]);
}

/** A picture that has been copied in is not asked for again. */
function withKnownPictures(
  row: BankQuestion,
  old: BankQuestion,
  { hasPicture }: Source,
): BankQuestion {
  if (missingPicturesOf(row).every(hasPicture)) return row;
  const isExplainedAlike =
    sourcesIn(row.working).length && String(explanationOf(row)) === String(explanationOf(old));
  if (row.template && old.template) {
    const { prompt, key } = old.template;
    const { explanation } = isExplainedAlike ? old.template : row.template;
    return withTemplate(row, { ...row.template, prompt, key, explanation });
  }
  const { prompt, key, answer } = old;
  return { ...row, prompt, key, answer, working: isExplainedAlike ? old.working : row.working };
}

function warningsById({ warnings }: Reading): Map<string | undefined, Remark[]> {
  const lists = new Map<string | undefined, Remark[]>();
  for (const { id, where, reason } of warnings) {
    if (!lists.has(id)) lists.set(id, []);
    lists.get(id)!.push({ where, reason });
  }
  return lists;
}

const idOfReading = ({ questions, skipped }: Reading, file = '') =>
  fingerprint(`${file} ${skipped.length} ${questions.map(({ id }) => id)}`);

/** A question that keeps its id stays the same object, of which much is known already. */
const withId = (question: BankQuestion, id: string) =>
  question.id === id ? question : { ...question, id };

/** A row replaces its question only where it is certain that the teacher has changed nothing. */
export async function mergeQuestions(
  questionSet: QuestionSet,
  reading: Reading,
  source: Source,
): Promise<Merged> {
  const { file, replaces } = source;
  const { pairs, fromSameFile } = await pairRows(questionSet, reading, source);
  const importId =
    replaces ??
    (fromSameFile && questionSet.origins[fromSameFile.id]?.importId) ??
    idOfReading(reading, file);
  const raised = warningsById(reading);
  const isReplaced = ({ id }: BankQuestion) =>
    !!replaces && questionSet.origins[id]?.importId === replaces && !questionSet.edited[id];

  const counts = { same: 0, updated: 0, kept: 0, alike: 0 };
  const origins = { ...questionSet.origins };
  const replacements = new Map<BankQuestion, BankQuestion>();
  await forEachInSlices(pairs, ([row, old]) => {
    const signature = signatureOf(row);
    const origin = questionSet.origins[old.id];
    const isEdited = !!questionSet.edited[old.id];
    const isUntouched = !!origin && !isEdited;
    const isSameQuestion =
      signature === signatureOf(old) || (isUntouched && signature === origin.signature);
    const isSame = isSameQuestion && detailsOf(row) === detailsOf(old);
    const keepsChoices = isTermList(reading) && !isReplaced(old);
    const doubts = doubtsOfQuestion(
      raised.get(row.id),
      isSameQuestion || keepsChoices ? origin : {},
    );
    if (keepsChoices) {
      counts[isEdited ? 'kept' : 'same']++;
      if (isUntouched) origins[old.id] = { ...origin, warnings: undefined, ...doubts };
    } else if (isUntouched || (isSame && !isEdited)) {
      const next = isSameQuestion ? withKnownPictures(row, old, source) : row;
      replacements.set(old, withId(next, old.id));
      origins[old.id] = {
        signature,
        file: file ?? origin?.file,
        importId: origin?.importId,
        ...doubts,
      };
      counts[isSame ? 'same' : 'updated']++;
    } else counts[isSame ? 'same' : 'kept']++;
  });

  const paired = new Set(pairs.values());
  const staying = questionSet.questions.filter((each) => paired.has(each) || !isReplaced(each));
  const ids = new Set(staying.map(({ id }) => id));
  const unpaired = staying.filter((each) => !paired.has(each));
  const gists = new Set(await mapInSlices(unpaired, (each) => gistAsRead(questionSet, each)));
  const newRows = reading.questions.filter((row) => !pairs.has(row));
  // An id that a removed question left behind must bring none of its history to a new one.
  const edited = { ...questionSet.edited };
  const added = await mapInSlices(newRows, (row) => {
    const id = freeId(row.id, ids);
    ids.add(id);
    delete edited[id];
    origins[id] = {
      signature: signatureOf(row),
      file,
      importId,
      ...doubtsOfQuestion(raised.get(row.id)),
    };
    if (gists.has(gistOfRow(row))) counts.alike++;
    return withId(row, id);
  });

  const questions = [...staying.map((each) => replacements.get(each) ?? each), ...added];
  const pictures = { ...questionSet.pictures, ...Object.fromEntries(reading.pictures) };
  const merged = { ...questionSet, questions, pictures, origins, edited };
  return {
    questionSet: merged,
    added,
    isSameFile: !!fromSameFile,
    importId,
    removedCount: questionSet.questions.length - staying.length,
    warningCount: [...paired, ...added].flatMap(({ id }) => warningsOf(merged, id)).length,
    counts,
  };
}
