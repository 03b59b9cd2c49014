import type { Socket } from 'socket.io';
import type { ServerEvents } from '../protocol/messages.js';
import { Refusal, refusalOf } from './refusal.js';
import type { Member, Room } from './room/room.js';
import type { Change } from './room/rules.js';
import { overviewOf, playViews, roomViews, type LiveStatus } from './room/views.js';

/** One device's socket, with the events that pass each way. */
export type DeviceSocket = Socket<{ ask(request: unknown, reply: unknown): void }, ServerEvents>;

/** What a socket was last sent: the room's view as JSON, and the match of the last `play`. */
interface LastSent {
  room?: string;
  matchId?: string;
}

/** A dashboard is redrawn no more often than this. */
const OVERVIEW_MS = 300;

/** The devices that this process has in one room, and what each has been told. */
export class Broadcaster {
  /** When the last of them left. */
  emptiedAt = performance.now();
  private readonly players = new Map<Member, Map<DeviceSocket, LastSent>>();
  private readonly teachers = new Set<DeviceSocket>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly room: Room,
    readonly status: LiveStatus,
    private readonly now: () => number,
  ) {}

  get isEmpty(): boolean {
    return !this.players.size && !this.teachers.size;
  }

  has(member: Member): boolean {
    return this.players.has(member);
  }

  /** Adds a device, and sends it all that it should know. With no member, it is a teacher's. */
  add(socket: DeviceSocket, member?: Member): void {
    if (!member) {
      this.teachers.add(socket);
      socket.emit('class', overviewOf(this.room, this.status));
      return;
    }
    const sockets = this.players.get(member) ?? new Map<DeviceSocket, LastSent>();
    sockets.set(socket, {});
    this.players.set(member, sockets);
    this.sendRoomViews([member]);
    if (member.place) this.sendPlay({ table: member.place.table, happenings: [] }, socket);
  }

  remove(socket: DeviceSocket, member?: Member): void {
    this.teachers.delete(socket);
    const sockets = member && this.players.get(member);
    sockets?.delete(socket);
    if (member && !sockets?.size) this.players.delete(member);
    this.emptiedAt = performance.now();
  }

  /** Sends only the views that have changed. A member who is out is told so, and dropped. */
  sendRoomViews(members: Iterable<Member> = this.players.keys()): void {
    const viewFor = roomViews(this.room, this.status);
    for (const member of members) {
      const view = member.out ? undefined : viewFor(member);
      const text = JSON.stringify(view);
      for (const [socket, lastSent] of this.players.get(member)!) {
        if (!view) {
          socket.emit('out', refusalOf(new Refusal(member.out!)));
          this.remove(socket, member);
        } else if (lastSent.room !== text) {
          socket.emit('room', view);
          lastSent.room = text;
        }
      }
    }
    this.sendOverviewSoon();
  }

  /** Sends a change to each device at its table, or to `only` that one. */
  sendPlay(change: Change, only?: DeviceSocket): void {
    const { matchId } = change.table;
    const members = this.room.membersAt(change.table);
    if (!members.some((member) => this.has(member))) return;
    const viewFor = playViews(this.room, change, this.now(), this.status);
    members.forEach((member, seat) => {
      if (member.out) return;
      for (const [socket, lastSent] of this.players.get(member) ?? []) {
        if (only && socket !== only) continue;
        socket.emit('play', viewFor(seat, lastSent.matchId !== matchId));
        lastSent.matchId = matchId;
      }
    });
  }

  sendOverviewSoon(): void {
    if (!this.teachers.size) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const overview = overviewOf(this.room, this.status);
      for (const socket of this.teachers) socket.emit('class', overview);
    }, OVERVIEW_MS);
  }

  /** Unless the room was closed, each device connects again and finds out what became of it. */
  dismiss(): void {
    clearTimeout(this.timer);
    const players = [...this.players.values()].flatMap((sockets) => [...sockets.keys()]);
    for (const socket of [...players, ...this.teachers]) {
      if (this.room.isClosed) socket.emit('out', refusalOf(new Refusal('closed')));
      else socket.conn.close();
    }
    this.players.clear();
    this.teachers.clear();
  }
}
