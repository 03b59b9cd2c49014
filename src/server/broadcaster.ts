import { takeChanges } from '../protocol/changes.js';
import type { PlayerFeed } from './player-feed.js';
import { Refusal, refusalOf } from './refusal.js';
import type { Happening, RecordedEntry } from './room/entries.js';
import { PlayViews } from './room/play-views.js';
import type { Room } from './room/room.js';
import type { Table } from './room/table.js';
import { overviewOf, roomViews, type LiveStatus } from './room/views.js';
import { TeacherFeed } from './teacher-feed.js';

interface BroadcastRoom {
  readonly room: Room;
  readonly status: LiveStatus;
  now(): number;
  whenStored(use: () => void): void;
}

/**
 * The devices that this process has in one room, and what each has been told. It must be asked to
 * send only while the room holds nothing that is not stored.
 */
export class Broadcaster {
  /** When the last of them left. */
  emptiedAt = performance.now();
  /** By member. */
  private readonly players = new Map<number, Set<PlayerFeed>>();
  /** The key that each device's member had when it came in. */
  private readonly keys = new WeakMap<PlayerFeed, string | undefined>();
  /** By number: each table's part of the last `play`, as every device at it has it. */
  private readonly knownTables: object[] = [];
  private readonly teachers: TeacherFeed;

  constructor(private readonly live: BroadcastRoom) {
    this.teachers = new TeacherFeed(
      () => overviewOf(live.room, live.status, live.now()),
      (use) => live.whenStored(use),
    );
  }

  get isEmpty(): boolean {
    return !this.players.size && !this.teachers.sockets.size;
  }

  /** With no member, it counts the teacher's. */
  countDevicesOf(member?: number): number {
    return (member === undefined ? this.teachers.sockets : this.players.get(member))?.size ?? 0;
  }

  /** Adds a device, and sends it all that it should know. With no member, it is a teacher's. */
  add(feed: PlayerFeed, member?: number): void {
    if (member === undefined) return this.teachers.add(feed.socket);
    this.players.set(member, (this.players.get(member) ?? new Set<PlayerFeed>()).add(feed));
    this.keys.set(feed, this.live.room.everyone.get(member)?.key);
    feed.startAfresh();
    this.sendRoomViews([member]);
    const place = this.live.room.everyone.get(member)?.place;
    if (place) this.sendPlay(place.table, []);
  }

  remove(feed: PlayerFeed, member?: number): void {
    if (member === undefined) this.teachers.sockets.delete(feed.socket);
    else if (this.players.get(member)?.delete(feed) && !this.countDevicesOf(member))
      this.players.delete(member);
    this.emptiedAt = performance.now();
  }

  /** Tells each table of all that these entries did there, in one message. It gives those tables. */
  sendNews(entries: RecordedEntry[]): Iterable<Table> {
    const { room } = this.live;
    // Every device is about to come in again, to a room that is made for the next game.
    if (room.isOutdated) return [];
    if (entries.some(({ entry }) => entry.type === 'transferSeat')) this.dismissTransferred();
    const news = new Map<Table, Happening[]>();
    let isRoomChanged = false;
    for (const { entry, changes } of entries) {
      isRoomChanged ||= entry.type !== 'move' && entry.type !== 'tick';
      for (const { matchId, happenings } of changes) {
        const table = room.tables.get(matchId);
        if (table) news.set(table, news.get(table)?.concat(happenings) ?? happenings);
      }
    }
    // A device hears that a round has begun before it hears of its match.
    if (entries.some(({ entry }) => entry.type === 'start')) this.sendRoomViews();
    let hasEnded = false;
    for (const [table, happenings] of news) {
      this.sendPlay(table, happenings);
      hasEnded ||= table.match.over;
    }
    // What was held back until every table had finished can now be shown.
    if (hasEnded && !room.playing.length && room.tables.size > 1) this.sendEverything();
    else if (hasEnded || isRoomChanged) this.sendRoomViews();
    this.teachers.sendChangesSoon();
    return news.keys();
  }

  sendEverything(): void {
    this.dismissTransferred();
    this.sendRoomViews();
    for (const table of this.live.room.tables.values()) this.sendPlay(table, []);
    this.teachers.sendChangesSoon();
  }

  /** Devices may have missed some news, so the next view that each is sent is a whole one. */
  forgetSentViews(): void {
    for (const feed of this.feeds) feed.startAfresh();
  }

  /** Tells those who can act on it that a table has been kept waiting. */
  sendIdling(matchId: string): void {
    const { isClass, tables } = this.live.room;
    const table = tables.get(matchId);
    if (isClass) this.teachers.sendChangesSoon();
    else if (table && table.members.length > 1) this.sendPlay(table, []);
  }

  /** Unless the room was closed, each device connects again and finds out what became of it. */
  dismiss(isClosed: boolean): void {
    const players = this.feeds.map(({ socket }) => socket);
    for (const socket of [...players, ...this.teachers.sockets]) {
      if (isClosed) socket.emit('out', refusalOf(new Refusal('closed')));
      else socket.conn.close();
    }
    this.players.clear();
    this.teachers.stop();
  }

  private get feeds(): PlayerFeed[] {
    return [...this.players.values()].flatMap((feeds) => [...feeds]);
  }

  /** When a seat changes hands, the devices on both sides connect again and find out where they stand. */
  private dismissTransferred(): void {
    for (const [id, feeds] of this.players) {
      const member = this.live.room.everyone.get(id);
      for (const feed of feeds) {
        if (!member || member.key === this.keys.get(feed)) continue;
        this.remove(feed, id);
        feed.socket.conn.close();
      }
    }
  }

  /** Sends only the views that have changed. A member who is out is told so, and dropped. */
  private sendRoomViews(members: Iterable<number> = this.players.keys()): void {
    const { room, status } = this.live;
    const viewFor = roomViews(room, status);
    for (const id of members) {
      const member = room.everyone.get(id);
      const view = member && !member.out ? viewFor(member) : undefined;
      const json = JSON.stringify(view);
      for (const feed of this.players.get(id)!) {
        if (view) feed.sendRoom(view, json);
        else {
          feed.sendOut(refusalOf(new Refusal(member?.out ?? 'noSeat')));
          this.remove(feed, id);
        }
      }
    }
  }

  /** Sends how a table stands to each device at it. */
  private sendPlay(table: Table, happenings: Happening[]): void {
    const { matchId, members, number } = table;
    if (!members.some(({ id }) => this.players.has(id))) return;
    const { room, status } = this.live;
    const views = new PlayViews(room, { table, happenings }, this.live.now(), status);
    const ofTable = takeChanges((this.knownTables[number] ??= {}), views.tablePart());
    members.forEach(({ id, out }, seat) => {
      if (!out)
        this.players.get(id)?.forEach((feed) => feed.sendPlay(matchId, seat, views, ofTable));
    });
  }
}
