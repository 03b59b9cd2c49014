// The parts of log-rules.js that a conversion reads. That file is generated and never changes: it is
// the rules, generators and marking under which logs were written, with their own random draws.
import type { Mark, Review } from '../../engine/questions/record.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import type { Scorecard } from '../../engine/server-rules.js';

export interface LoggedResult extends Partial<Scorecard> {
  score: number | null;
  points?: number;
  table?: number;
  topics: Review['topics'];
  wasAbsent?: boolean;
}

export interface LoggedMember {
  id: number;
  key: string;
  name: string;
  group: number;
  extraTime: ExtraTime;
  process?: string;
  out?: 'left' | 'removed';
  earlier: (LoggedResult | undefined)[];
}

export interface LoggedTable {
  matchId: string;
  number: number;
  members: LoggedMember[];
  match: { save(): string; marksOf(seat: number): readonly Mark[] };
  moves: number[];
  origin: number;
  pausedAt?: number;
  computerDue?: number;
  vacated: Set<number>;
  waitingSince: Map<number, number>;
  resultsAtHandOver: Map<number, Scorecard & { points: number; score: number | null }>;
  workAtHandOver: Map<number, unknown>;
}

export class Room {
  static from(code: string, created: object): Promise<Room>;
  everyone: LoggedMember[];
  tables: Map<string, LoggedTable>;
  round?: { seed: string; id: string; prepared?: unknown };
  rounds: number;
  starts: number;
  hostKey: string;
  size: number;
  isPaused: boolean;
  isLocked: boolean;
  isClosed: boolean;
  at: number;
  resultOf(member: LoggedMember): LoggedResult;
}

export class Refusal extends Error {}

export function apply(room: Room, entry: object): { table: LoggedTable }[];
