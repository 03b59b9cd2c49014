// Finds out what each thing that a teacher gives is. This needs no draft, so it is done only once.
import type { ColumnChoice } from '../banks/column-choice.js';
import { tooLarge } from '../banks/limits.js';
import { isPicture } from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import { isZip, LARGEST_PAGE } from '../packaging/read-package.js';
import { performInBackground } from './background/in-background.js';
import { perform, type Finding } from './background/tasks.js';
import type { Import } from './draft.js';
import { IMPORTING } from './wording.js';

export interface GivenFile {
  /** Pasted text has no name. */
  name?: string;
  /** A file is not read until its turn, so that one which is too large never is. */
  content: File | Uint8Array;
  /** The text of the paste box, if it came from there. */
  pasted?: string;
  /** What the teacher says that its columns hold. */
  columns?: ColumnChoice;
  /** The id of the import whose questions it replaces. */
  replaces?: string;
}

export interface ReadFile extends GivenFile {
  finding: Finding | { kind: 'picture'; bytes: Uint8Array };
}

/** Text that is shorter than this is read in less time than it takes to start a worker. */
const SMALL_BYTES = 30_000;

export const nameOf = ({ name }: Pick<GivenFile, 'name'>, t: Translator) =>
  name ?? t(IMPORTING.pasted);

export const tableIn = ({ finding }: ReadFile) =>
  finding.kind === 'unknown-table'
    ? finding.table
    : finding.kind === 'questions'
      ? finding.reading.table
      : undefined;

async function bytesOf({ content }: GivenFile): Promise<Uint8Array> {
  if (content instanceof Uint8Array) return content;
  if (content.size > LARGEST_PAGE) throw tooLarge();
  // A dropped folder cannot be read, and is then reported as empty.
  return new Uint8Array(await content.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

async function readOnce(file: GivenFile, t: Translator): Promise<ReadFile> {
  try {
    const bytes = await bytesOf(file);
    if (isPicture(bytes)) return { ...file, content: bytes, finding: { kind: 'picture', bytes } };
    // A small zip may hold a great deal.
    const run = bytes.length < SMALL_BYTES && !isZip(bytes) ? perform : performInBackground;
    const language = { tag: t.tag, translations: t.translations };
    const finding = await run('read', { bytes, columns: file.columns, language });
    return { ...file, content: bytes, finding };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { ...file, finding: { kind: 'refused', reason: t(error.phrase) } };
  }
}

/** A table with the name and the first row of one whose columns the teacher chose is read in the same way. */
export async function readGiven(file: GivenFile, imports: Import[], t: Translator) {
  const read = await readOnce(file, t);
  const [firstRow] = tableIn(read)?.rows ?? [];
  if (file.columns || !firstRow) return read;
  const isLike = ({ name, table, hasChosenColumns }: Import) =>
    hasChosenColumns &&
    name === file.name &&
    JSON.stringify(table?.rows[0]) === JSON.stringify(firstRow);
  const columns = imports.find(isLike)?.table?.columns;
  return columns ? readOnce({ ...read, columns }, t) : read;
}
