// Reads a question file with the reader that is surest of its format.
import { GameError } from '../engine/errors.js';
import type { Bank } from '../engine/questions/question.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { loadFailed, surestClaim, type Winner } from './claims.js';
import { Collector, type Remains, type Remark, type Warning } from './collector.js';
import type { ColumnChoice, TableSample } from './column-choice.js';
import { refusal } from './limits.js';
import { MISSING_READER } from './loading-wording.js';
import { openFile } from './open-file.js';
import { warnOfBrokenTex } from './tex-check.js';

/** All that came of reading one file. */
export interface Reading {
  format: string;
  questions: Bank;
  skipped: Remark[];
  /** There is one of these for each skipped question, in the same order. */
  remains: Remains[];
  warnings: Warning[];
  /** Data addresses, by the names that the questions use. */
  pictures: Map<string, string>;
  /** For a table or a term list: its first rows, and what each column was taken for. */
  table?: TableSample;
}

export interface ReadingOptions {
  /** The file's own address. */
  base?: string;
  /** Reasons, and words such as True and False, are in its language. */
  t?: Translator;
  /** What the teacher says that a table's columns hold. */
  columns?: ColumnChoice;
}

/** Where a reader was absent, a file that gives no questions is more likely to be that reader's. */
function readClaimed({ claim, absence }: Winner, collector: Collector): string {
  if (!absence) return claim.read(collector);
  try {
    const format = claim.read(collector);
    collector.file = '';
    collector.warn(MISSING_READER.mayBeMisread);
    if (collector.questions.length) return format;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
  throw absence;
}

/**
 * Reads a file's bytes or text, or data in the JSON form, telling the format from the content. It
 * rejects with a `bad-questions` error only when nothing can be read, and with `load-failed` when
 * the file's reader cannot be had.
 */
export async function readBank(
  source: unknown,
  { base, t = ENGLISH, columns }: ReadingOptions = {},
): Promise<Reading> {
  const winner = await surestClaim(openFile(source), columns);
  const collector = new Collector(t, base);
  const format = readClaimed(winner, collector);
  await warnOfBrokenTex(collector).catch(() => Promise.reject(loadFailed()));
  const { questions, skipped, remains, warnings, rich, table } = collector;
  if (!questions.length && !skipped.length) throw refusal('empty');
  return { format, questions, skipped, remains, warnings, pictures: rich.pictures, table };
}
