import type { Socket } from 'socket.io';
import type { News } from '../protocol/messages.js';
import { Refusal, refusalOf } from './refusal.js';
import type { Member, Room } from './room/room.js';
import type { Change } from './room/rules.js';
import { overviewOf, playViews, roomViews, type Outlook } from './room/views.js';

export type Line = Socket<{ ask(request: unknown, reply: unknown): void }, News>;

/** A dashboard is redrawn no more often than this. */
const OVERVIEW_MS = 300;

/** The devices that this process has in one room, and what each has been told. */
export class Broadcaster {
  /** When the last of them left. */
  emptiedAt = performance.now();
  private readonly players = new Map<Member, Map<Line, { room?: string; matchId?: string }>>();
  private readonly teachers = new Set<Line>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly room: Room,
    readonly outlook: Outlook,
    private readonly now: () => number,
  ) {}

  get isEmpty(): boolean {
    return !this.players.size && !this.teachers.size;
  }

  has(member: Member): boolean {
    return this.players.has(member);
  }

  /** With no member, it is a teacher's. */
  admit(line: Line, member?: Member): void {
    if (!member) {
      this.teachers.add(line);
      return void line.emit('class', overviewOf(this.room, this.outlook));
    }
    this.players.set(member, (this.players.get(member) ?? new Map()).set(line, {}));
    this.tellRoom([member]);
    if (member.place) this.tellPlay({ table: member.place.table, happenings: [] }, line);
  }

  release(line: Line, member?: Member): void {
    this.teachers.delete(line);
    const lines = member && this.players.get(member);
    if (lines?.delete(line) && !lines.size) this.players.delete(member!);
    this.emptiedAt = performance.now();
  }

  tellRoom(members: Iterable<Member> = this.players.keys()): void {
    const viewFor = roomViews(this.room, this.outlook);
    for (const member of members) {
      const view = member.out ? undefined : viewFor(member);
      const text = JSON.stringify(view);
      for (const [line, told] of this.players.get(member)!) {
        if (view && told.room !== text) line.emit('room', view);
        told.room = text;
        if (view) continue;
        line.emit('out', refusalOf(new Refusal(member.out!)));
        this.release(line, member);
      }
    }
    this.tellTeachersSoon();
  }

  tellPlay(change: Change, only?: Line): void {
    const { matchId } = change.table;
    const members = this.room.membersAt(change.table);
    if (!members.some((member) => this.has(member))) return;
    const viewFor = playViews(this.room, change, this.now(), this.outlook);
    members.forEach((member, seat) => {
      for (const [line, told] of (!member.out && this.players.get(member)) || []) {
        if (only && line !== only) continue;
        line.emit('play', viewFor(seat, told.matchId !== matchId));
        told.matchId = matchId;
      }
    });
  }

  tellTeachersSoon(): void {
    if (!this.teachers.size) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const overview = overviewOf(this.room, this.outlook);
      for (const line of this.teachers) line.emit('class', overview);
    }, OVERVIEW_MS);
  }

  /** Unless the room was closed, each device connects again and finds out what became of it. */
  dismiss(): void {
    clearTimeout(this.timer);
    const players = [...this.players.values()].flatMap((lines) => [...lines.keys()]);
    for (const line of [...players, ...this.teachers]) {
      if (this.room.isClosed) line.emit('out', refusalOf(new Refusal('closed')));
      else line.conn.close();
    }
    this.players.clear();
    this.teachers.clear();
  }
}
