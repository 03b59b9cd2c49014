// Reads a question file with the reader that is surest of its format.
import type { Bank } from '../engine/questions/question.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { Collector, type Remains, type Remark, type Warning } from './collector.js';
import type { ColumnChoice, TableSample } from './column-choice.js';
import { refusal } from './limits.js';
import { openFile, type OpenFile } from './open-file.js';
import type { Claim, Container } from './reader.js';
import { READERS } from './readers.js';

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

const UNCLAIMED = {
  text: 'noHeader',
  xml: 'otherXml',
  json: 'noList',
  zip: 'nothingInZip',
} as const;

async function surestClaim<Kind extends Container>(
  { container, content }: OpenFile<Kind>,
  columns?: ColumnChoice,
): Promise<Claim> {
  const listings = READERS[container].filter(({ mayFit }) => mayFit(content));
  const readers = await Promise.all(listings.map(({ load }) => load()));
  const claims = readers.flatMap((reader) => reader.claim(content, columns) ?? []);
  const [surest] = claims.sort((a, b) => b.sureness - a.sureness);
  if (!surest) throw refusal(UNCLAIMED[container]);
  return surest;
}

/**
 * Reads a file's bytes or text, or data in the JSON form, telling the format from the content. It
 * rejects with a `bad-questions` error only when nothing can be read.
 */
export async function readBank(
  source: unknown,
  { base, t = ENGLISH, columns }: ReadingOptions = {},
): Promise<Reading> {
  const claim = await surestClaim(openFile(source), columns);
  const collector = new Collector(t, base);
  const format = claim.read(collector);
  const { questions, skipped, remains, warnings, rich, table } = collector;
  if (!questions.length && !skipped.length) throw refusal('empty');
  return { format, questions, skipped, remains, warnings, pictures: rich.pictures, table };
}
