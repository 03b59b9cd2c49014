// The tables, and the little that differs between SQLite and PostgreSQL. Every query is shared.
import type { Expression, Kysely } from 'kysely';
import type { StorageUsage } from '../../protocol/admin.js';
import type { ClassTables } from './class-tables.js';
import type { LtiTables } from './lti-tables.js';

/**
 * Whatever came from a user is stored inside JSON. PostgreSQL refuses a text with a null character
 * in it, and one room's text must not be able to fail a transaction that many rooms share.
 */
export interface Tables extends ClassTables, LtiTables {
  /** Every move changes its room's row, so the row is kept narrow. */
  rooms: { code: string; version: number; deleted_at: number };
  openings: { room: string; created: string; bank: string | null };
  commits: { room: string; version: number; entries: string; has_checkpoint: number };
  checkpoints: { room: string; version: number; round: number; state: string };
  table_checkpoints: { room: string; number: number; round: number; state: string };
  /** A row is never changed. */
  answers: {
    room: string;
    round: number;
    member: number;
    number: number;
    question: string;
    response: string;
    said: string | null;
    is_correct: number;
    is_repeat: number;
    ms: number;
    answered_at: number | null;
  };
  /** A row follows play until its table's game is over, and is never changed after that. */
  results: { room: string; round: number; member: number; score: number | null; details: string };
  /** Each process's last beat: `time` on the service's clock, and `at` by the calendar. */
  processes: { id: string; time: number; at: number };
  probes: { filler: string };
}

export type Queries = Kysely<Tables>;

/** A room's code, and the version that it has reached. */
export type Written = [code: string, version: number];

export interface Database {
  readonly queries: Queries;
  /** Other processes may use it too, so a transaction must lock the rows that it depends on. */
  readonly isShared: boolean;
  /** The file that holds it, if it is a file of this computer's. */
  readonly path?: string;
  /** Milliseconds since 1970, by one calendar for all processes. */
  now(): Expression<number>;
  /** Runs writes that a power cut may undo, to save waiting for the disk. */
  withoutSyncing<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** Tells the other processes of some writes, once the transaction is committed. */
  notify?(transaction: Queries, written: Written[]): Promise<void>;
  listen?(listener: (...written: Written) => void): void;
  /** Clears away any copies of deleted rows that it can. */
  scrub?(): Promise<void>;
  usage(): Promise<Omit<StorageUsage, 'rooms'>>;
  close(): Promise<void>;
}
