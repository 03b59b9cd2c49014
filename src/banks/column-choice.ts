// What a teacher is shown of a table, and what they say that its columns hold.
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';

export const COLUMN_ROLES = [
  'ignored',
  'question',
  'answer',
  'wrong',
  /** One of several choices, among which the answer column names the right one. */
  'option',
  /** All of the choices, in one cell. */
  'options',
  'explanation',
  'topic',
  'level',
  'seconds',
  'kind',
  'form',
  'variables',
  'image',
  'alt',
  'term',
  'definition',
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

export interface ColumnChoice {
  /** There is one for each column of the sample. */
  roles: ColumnRole[];
  /** The sample's first row names the columns, and is no question. */
  hasHeader: boolean;
}

export interface TableSample {
  /** The first few rows, all of one width, from the header if there is one. Long cells are cut. */
  rows: string[][];
  /** How the table was read. For one that was not recognised, it is only a suggestion. */
  columns: ColumnChoice;
}

/** Refuses a table until the teacher has said what its columns hold. */
export class UnknownTable extends GameError {
  constructor(
    message: Phrase | string,
    readonly table: TableSample,
  ) {
    super('bad-questions', message);
  }
}

/** Whether questions can be made from columns with these roles. */
export function isEnough(roles: ColumnRole[]): boolean {
  const has = (...wanted: ColumnRole[]) => wanted.some((role) => roles.includes(role));
  return has('question') ? has('answer', 'option', 'options') : has('term') && has('definition');
}
