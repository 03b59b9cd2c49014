import type { Mark } from '../../engine/questions/record.js';
import type { Commit, RoomWrite, StoredAnswer, StoredResult } from '../store/store.js';
import { checkpointOf, restoreResults } from './checkpoint.js';
import { WorkCollector } from './class-work.js';
import type { Entry, QuestionFacts, RecordedEntry, StoredOpening } from './entries.js';
import type { Room } from './room.js';
import { apply } from './rules.js';
import { countNewMarks, type Change, type Table } from './table.js';

/**
 * A checkpoint is due after `least` entries and `aMember` more for each member, or up to twice as
 * many. Saving a room then costs each move about the same, whatever the size of the class.
 */
const CHECKPOINT_ENTRIES = { least: 64, aMember: 8 };

export const entriesOf = ({ entries }: Commit) => JSON.parse(entries) as RecordedEntry[];

/**
 * Applies entries to a room, and works out what must be stored of them. It also replays what has
 * been stored since the last checkpoint, and notes where today's code disagrees.
 */
export class Journal {
  /** How many replayed entries did not come out as they were stored. */
  disagreements = 0;
  private entriesSinceCheckpoint = 0;
  private readonly changedTables = new Set<Table>();
  private isCheckpointNeeded = false;
  /** Rooms that began together, as lessons do, would otherwise all be saved in the same moment. */
  private readonly patience = 1 + Math.random();
  /** What the next write will hold. Each entry is JSON already, before later play can alter it. */
  private readonly entries: string[] = [];
  private readonly answers: StoredAnswer[] = [];
  private opening?: StoredOpening;
  private readonly markedSeats = new Map<Table, Set<number>>();
  private readonly work?: WorkCollector;

  constructor(
    readonly room: Room,
    /** The version of the last commit that the room holds. */
    public version = 0,
  ) {
    if (room.keepsWork) this.work = new WorkCollector(room);
  }

  /** Whether opening the room now would need a replay. */
  get isPastCheckpoint(): boolean {
    return this.entriesSinceCheckpoint > 0;
  }

  /** Carries out a new entry, or throws its refusal. */
  record(entry: Entry): RecordedEntry {
    const playing = this.work ? this.room.playing : [];
    const { changes, recorded } = this.apply(entry);
    this.entries.push(JSON.stringify(recorded));
    for (const change of changes) this.collectAnswers(change);
    this.work?.note(entry, changes, playing);
    // A deal, a correction and a final result are never left to a replay.
    if (entry.type === 'nextGame') this.opening = entry.opening;
    const isFinal = changes.some(({ table }) => table.match.over);
    if (entry.type === 'start' || entry.type === 'correct' || this.opening || isFinal)
      this.isCheckpointNeeded = true;
    return recorded;
  }

  /** Gives the write for all that has been recorded since the last one. */
  takeWrite({ withCheckpoint = false } = {}): RoomWrite {
    const { room, changedTables, markedSeats } = this;
    const { least, aMember } = CHECKPOINT_ENTRIES;
    const isDue =
      this.entriesSinceCheckpoint >= (least + aMember * room.everyone.size) * this.patience;
    const hasCheckpoint = withCheckpoint || this.isCheckpointNeeded || isDue;
    const version = ++this.version;
    const commit = { version, entries: `[${this.entries.splice(0).join()}]`, hasCheckpoint };
    const checkpoint = hasCheckpoint ? checkpointOf(room, version, changedTables) : undefined;
    const results = hasCheckpoint
      ? [...changedTables].flatMap((table) => resultsAt(table, table.members.keys()))
      : [...markedSeats].flatMap(([table, seats]) => resultsAt(table, seats));
    const answers = this.answers.splice(0);
    if (answers.length) markedSeats.clear();
    if (hasCheckpoint) {
      changedTables.clear();
      this.entriesSinceCheckpoint = 0;
      this.isCheckpointNeeded = false;
    }
    return {
      code: room.code,
      commits: [commit],
      checkpoint,
      answers,
      results,
      opening: this.opening,
      work: this.work?.take(),
    };
  }

  /** Carries out a stored commit again, with the questions and verdicts that it holds. */
  replay(commit: Commit): void {
    for (const stored of entriesOf(commit)) {
      const text = JSON.stringify(stored);
      try {
        if (JSON.stringify(this.apply(stored.entry, stored).recorded) !== text)
          this.disagreements++;
      } catch {
        // Whether today's rules refuse it or fail on it, the room must still open.
        this.disagreements++;
      }
    }
    this.version = commit.version;
  }

  /** After a replay that disagreed, this puts back the marks and results that pupils were given. */
  restoreFacts(answers: StoredAnswer[], results: StoredResult[]): void {
    const { room } = this;
    const marksOf = (id: number) => {
      const place = room.everyone.get(id)?.place;
      return (place?.table.match.marksOf(place.seat) ?? []) as Mark[];
    };
    for (const id of room.everyone.keys()) marksOf(id).length = 0;
    for (const { round, member, mark } of answers)
      if (round === room.rounds - 1) marksOf(member).push(mark);
    for (const table of room.tables.values()) this.changedTables.add(table);
    restoreResults(room, results);
    this.disagreements = 0;
    this.entriesSinceCheckpoint++;
    this.isCheckpointNeeded = true;
  }

  private apply(entry: Entry, stored?: QuestionFacts) {
    const { room } = this;
    room.recorder.begin(stored);
    const changes = apply(room, entry);
    this.entriesSinceCheckpoint++;
    for (const { table } of changes) this.changedTables.add(table);
    // A pupil's going is noted at their table, though nobody there is told of it.
    const place = entry.type === 'gone' && room.everyone.get(entry.member)?.place;
    if (place) this.changedTables.add(place.table);
    const recorded: RecordedEntry = {
      entry: { ...withoutBank(entry), at: room.at },
      changes: changes.map(({ table: { matchId }, happenings }) => ({ matchId, happenings })),
      ...room.recorder.facts,
    };
    return { changes, recorded };
  }

  private collectAnswers(change: Change): void {
    const { table } = change;
    for (const [seat, count] of countNewMarks(change)) {
      const marks = table.match.marksOf(seat);
      const member = table.members[seat]!.id;
      for (let number = marks.length - count; number < marks.length; number++) {
        const mark = marks[number]!;
        this.answers.push({ round: table.round, member, number, answeredAt: Date.now(), mark });
      }
      this.markedSeats.set(table, (this.markedSeats.get(table) ?? new Set<number>()).add(seat));
    }
  }
}

const withoutBank = (entry: Entry): Entry =>
  entry.type === 'nextGame' ? { ...entry, opening: { created: entry.opening.created } } : entry;

function resultsAt(table: Table, seats: Iterable<number>): StoredResult[] {
  return [...seats].map((seat) => ({
    round: table.round,
    member: table.members[seat]!.id,
    result: table.resultOf(seat),
  }));
}
