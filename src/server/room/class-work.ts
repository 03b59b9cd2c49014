// What a class keeps of the play in one of its rooms. It is stored with the move that made it, and
// outlasts the room.
import { sourcesIn } from '../../banks/pictures.js';
import type { Bank } from '../../engine/questions/question.js';
import { countRight, type Mark } from '../../engine/questions/record.js';
import type { Grading } from '../../engine/sprint/tally.js';
import { shortKeyOf } from '../tokens.js';
import type { Entry } from './entries.js';
import { tidyName } from './names.js';
import type { Member, Room } from './room.js';
import { countNewMarks, type Change, type Table } from './table.js';

export interface WorkAnswer extends Omit<Mark, 'question'> {
  number: number;
  question: Bank[number];
  /** The teacher's question with variables that it was dealt from. */
  dealtFrom?: Bank[number];
  answeredAt: number;
}

/** How one pupil's attempt stands, and the answers that are new. */
export interface AttemptWork extends Grading {
  id: string;
  /** In a live game, whose attempts are stored as they begin. */
  pupil?: string;
  score: number | null;
  right: number;
  asked: number;
  workedMs: number;
  /** It is absent if they have not moved since the last write. */
  playedAt?: number;
  isFinished: boolean;
  answers: WorkAnswer[];
}

export interface ClassWork {
  classId: string;
  /** How many of the class's corrections the room had made when it gave these marks. */
  correctionCount: number;
  /** Some of those were about its questions. */
  isCorrected: boolean;
  /** The live game that the attempts are at. Homework's assignment is stored already. */
  liveGame?: { id: string; title: string; game: string };
  /** A live game that was opened from a platform's activity is no assignment: they are at this. */
  activity?: string;
  attempts: AttemptWork[];
  /** Those of the answers' questions, by name. */
  pictures: Record<string, string>;
}

/** Gathers a class's work from a room's entries, until the next write takes it. */
export class WorkCollector {
  /** By the id of its live game, as one write may end a round and begin the next. */
  private readonly pending = new Map<string, ClassWork>();

  constructor(private readonly room: Room) {}

  /** Takes in an entry that has been applied. `playing` are the tables that were so before it. */
  note(entry: Entry, changes: Change[], playing: Table[]): void {
    for (const change of changes) {
      if (!playing.includes(change.table)) continue;
      const { table } = change;
      const newMarks = countNewMarks(change);
      const hasEnded = table.match.over && this.hasAnyoneMoved();
      for (const [seat, { id }] of table.members.entries()) {
        const hasMoved = entry.type === 'move' && entry.member === id;
        const count = newMarks.get(seat) ?? 0;
        // An attempt at homework is stored already, and would otherwise be left to resume for ever.
        const isFinal = this.room.isHomework
          ? table.match.over
          : hasEnded && this.tookPart(table, seat);
        if (hasMoved || count || isFinal) this.noteSeat(table, seat, count, hasMoved);
      }
    }
  }

  take(): ClassWork[] {
    const work = [...this.pending.values()];
    this.pending.clear();
    return work;
  }

  /** A game that was started by mistake, and ended at once, leaves nothing in the reports. */
  private hasAnyoneMoved(): boolean {
    return [...this.room.tables.values()].some(({ state }) =>
      state.seats.some(({ moves }) => moves),
    );
  }

  /** An activity's score goes to a gradebook, where a pupil who only sat down must get no zero. */
  private tookPart(table: Table, seat: number): boolean {
    if (this.room.created.ofClass!.activity) return table.movesOf(seat) > 0;
    return !table.resultOf(seat).wasAbsent;
  }

  private workOfRound(): ClassWork {
    const { room, pending } = this;
    const { ofClass, game, title = '' } = room.created;
    const id = shortKeyOf(room.round!.id);
    if (!pending.has(id)) {
      const liveGame = { id, game, title: tidyName(title) || room.t(room.definition.words.title) };
      pending.set(id, {
        classId: ofClass!.id,
        correctionCount: room.correctionCount ?? 0,
        isCorrected: !!room.corrections?.length,
        liveGame: room.isHomework ? undefined : liveGame,
        activity: ofClass!.activity,
        attempts: [],
        pictures: {},
      });
    }
    return pending.get(id)!;
  }

  private noteSeat(table: Table, seat: number, newMarks: number, hasMoved: boolean): void {
    const { room } = this;
    const work = this.workOfRound();
    const { key } = table.members[seat] as Member;
    const id = room.created.ofClass!.attempt ?? shortKeyOf(`${room.round!.id} ${key}`);
    const earlier = work.attempts.find((attempt) => attempt.id === id);
    const marks = table.match.marksOf(seat);
    const first = marks.length - newMarks;
    const answers = marks.slice(first).map((mark, at) => ({
      ...mark,
      number: first + at,
      question: room.classQuestions!.asStored(mark.question),
      dealtFrom: room.classQuestions!.templateOf(mark.question),
      answeredAt: Date.now(),
    }));
    const { pictures = {} } = room.own ?? {};
    for (const name of sourcesIn(answers.map(({ question, dealtFrom }) => [question, dealtFrom])))
      if (Object.hasOwn(pictures, name)) work.pictures[name] = pictures[name]!;
    work.attempts = work.attempts.filter((attempt) => attempt !== earlier);
    work.attempts.push({
      id,
      pupil: room.isHomework ? undefined : key,
      score: table.resultOf(seat).score,
      ...table.gradingOf(seat),
      right: countRight(marks),
      asked: marks.length,
      workedMs: Math.round(table.state.seats[seat]!.workedMs ?? 0),
      playedAt: hasMoved ? Date.now() : earlier?.playedAt,
      isFinished: table.match.over,
      answers: [...(earlier?.answers ?? []), ...answers],
    });
  }
}
