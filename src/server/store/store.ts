// What a server asks of the place where it keeps rooms. SQLite, PostgreSQL and Redis each do it.
import type { Mark } from '../../engine/questions/record.js';
import type { StorageUsage } from '../../protocol/admin.js';
import type { ClassWork } from '../room/class-work.js';
import type { StoredOpening } from '../room/entries.js';
import type { Result } from '../room/table.js';

export interface Pulse {
  /** The service's clock: milliseconds for which some process has been able to keep moves. */
  time: number;
  /** When each process was last heard from, on that clock. */
  seen: Record<string, number>;
}

export const BEAT_MS = 250;
/** A longer gap between beats is an outage, and the clock does not count it. */
export const LONGEST_GAP_MS = 1500;
/** A process that has been silent for this long is taken off the list of those seen. */
export const FORGET_MS = 600_000;
/** In `seen`, this stands for the processes of any store from which rooms were taken in. */
export const EARLIER_PROCESSES = 'earlier';
/** So many commits before a checkpoint are kept, so that other processes can still announce them. */
export const COMMITS_KEPT = 32;
/** A store that can write at least this much is taken to have room again. */
export const PROBE_BYTES = 1_000_000;

export type { StoredOpening };

/** Some entries of one room that were stored together. */
export interface Commit {
  /** How many commits the room has had, with this one. */
  version: number;
  /** A list of `RecordedEntry`, as JSON. */
  entries: string;
  hasCheckpoint: boolean;
}

/** How a room stood after one commit. A write holds only the tables that changed since the last. */
export interface Checkpoint {
  version: number;
  /** The round that its tables play. */
  round: number;
  state: string;
  tables: { number: number; state: string }[];
}

export interface StoredAnswer {
  round: number;
  member: number;
  /** How many the member had answered before it in that round. */
  number: number;
  /** Milliseconds since 1970. Logs did not record it. */
  answeredAt: number | null;
  mark: Mark;
}

export interface StoredResult {
  round: number;
  member: number;
  result: Result;
}

/** All that is needed to open a room. A room that nothing has happened in has no checkpoint. */
export interface StoredRoom {
  /** They are in order, and run from a little before the checkpoint. */
  commits: Commit[];
  checkpoint?: Checkpoint;
  results: StoredResult[];
}

export interface RoomContents extends StoredRoom {
  answers: StoredAnswer[];
}

/** All that is stored of a room, as it is passed from one store to another. */
export interface WholeRoom {
  opening: StoredOpening;
  contents: RoomContents;
}

/** One commit, and what goes with it. */
export interface RoomWrite extends RoomContents {
  code: string;
  commits: [Commit];
  /** It takes the place of the room's opening. */
  opening?: StoredOpening;
  /** What the room's class keeps. Only a store that can hold classes is given any. */
  work?: ClassWork[];
}

export const versionAfter = (commits: Commit[]) => commits.at(-1)?.version ?? 0;

/** A write that resolves is safe. One that fails may still have landed, but whole or not at all. */
export interface Store {
  /** Other processes may be writing to it too. */
  readonly isShared: boolean;
  /** Adds a room, or gives false if its code is in use. One that is taken in brings `contents`. */
  create(code: string, opening: StoredOpening, contents?: RoomContents): Promise<boolean>;
  /** This and `load` give nothing for a room that has gone, or whose time is up. */
  openingOf(code: string): Promise<StoredOpening | undefined>;
  load(code: string): Promise<StoredRoom | undefined>;
  /** Gives those that are still kept. */
  commitsAfter(code: string, version: number): Promise<Commit[]>;
  /** Gives every answer of a room, by round, member and number. */
  answersOf(code: string): Promise<StoredAnswer[]>;
  /** Gives the latest version of each of these rooms that is still there. */
  versionsOf(codes: string[]): Promise<Map<string, number>>;
  /**
   * Stores each write whose commit is its room's next, and gives the codes of those. So of two
   * processes that race, one finds out that it was behind.
   */
  write(writes: RoomWrite[]): Promise<Set<string>>;
  /** Calls `listener` when some process has written to a room. It may miss a write. */
  watch(listener: (code: string, version: number) => void): void;
  remove(code: string): Promise<void>;
  /** Removes a room only if nobody has ever entered it, and says whether it did. */
  removeIfUnused(code: string): Promise<boolean>;
  /** Deletes the rooms whose time is up, and counts the rest, apart from classes' rooms. */
  sweep(): Promise<number>;
  /** Records that a process is running. Each one calls it every `BEAT_MS`. */
  beat(process: string): Promise<Pulse>;
  /** Fails unless a write of that size can be kept. A beat is so small that it may fit on a full disk. */
  probe(bytes: number): Promise<void>;
  usage(): Promise<StorageUsage>;
  close(): Promise<void>;
}
