import { sourcesIn } from '../../banks/pictures.js';
import { tidyCode } from '../../protocol/messages.js';
import { quote } from '../../engine/settings.js';
import type { Caller } from '../callers.js';
import type { LiveRoom } from '../live-room.js';
import { isLaunchToken, sessionWith } from '../lti/sessions.js';
import { start, type Dealer } from '../orders.js';
import { ignoreRefusal, Refusal, refuse, report } from '../refusal.js';
import type { Member, Room } from '../room/room.js';
import type { Rooms } from '../rooms.js';
import type { Queries } from '../store/database.js';
import { chunksOf } from '../store/sql-rows.js';
import { keyOf } from '../tokens.js';
import { identifyPupil, isTeacherWith } from './access.js';
import { pictureOf } from './pictures.js';
import { correctionsOf } from './regrade.js';
import { findDoor, roomsOf } from './room-rows.js';
import { ROOM_KEYS, roomAccessOf, type RoomAccess } from './room-access.js';

/** A device in a class's room. */
export interface Guest {
  token: string;
  /** It takes the device out of the room, which forgets it. */
  turnAway(why: Refusal): void;
}

interface Watched {
  guests: Set<Guest>;
  /** The revision of the class that the room was last brought in step with. */
  revision?: number;
  closesAt?: number;
  /** One update follows another, so that an older reading never undoes a newer. */
  updating: Promise<unknown>;
}

/** PostgreSQL fails a query that holds a null character. */
const storableCode = (typed: string) => tidyCode(typed).replace(/\W/g, '');

/** Gives a member the name and the extra time that the class has for them. */
async function followPupil(live: LiveRoom, member: Member, { pupils }: RoomAccess): Promise<void> {
  const pupil = pupils.get(member.key);
  if (!pupil) return live.submit({ type: 'remove', member: member.id });
  const { name, extraTime } = pupil;
  if (name !== member.name) await live.submit({ type: 'rename', member: member.id, name });
  if (extraTime !== member.extraTime)
    await live.submit({ type: 'time', member: member.id, extraTime });
}

/**
 * Lets a class's people into its rooms, and keeps the rooms that are in use in step with it. They show
 * who they are first, so a room's code is no guess, and a flood of guesses does not hold them up.
 */
export class ClassRooms {
  private readonly watched = new Map<LiveRoom, Watched>();

  constructor(
    private readonly queries: Queries,
    private readonly rooms: Pick<Rooms, 'load'>,
    private readonly dealer: Dealer,
  ) {}

  async admitPupil(typedCode: string, token: string, caller: Caller) {
    const { queries } = this;
    const pupil = await identifyPupil(queries, token, caller);
    if (!pupil || pupil.is_waiting) refuse('signedOut');
    const code = storableCode(typedCode);
    const row = await roomsOf(queries, pupil.class)
      .leftJoin('attempts', 'attempts.id', 'class_rooms.attempt')
      .select(['attempt', 'pupil', 'assignment'])
      .where('code', '=', code)
      .executeTakeFirst();
    const isTheirs = row && (!row.attempt || row.pupil === pupil.id);
    const live = isTheirs ? await this.rooms.load(code) : undefined;
    const assignment = row?.assignment ?? live?.room.created.ofClass!.activity;
    if (!live || (pupil.activityId && pupil.activityId !== assignment))
      refuse('noRoom', { code: quote(code) });
    return { live, key: live.room.isHomework ? ROOM_KEYS.homework : pupil.id, name: pupil.name };
  }

  /** Gives the room only if it is a class's live room, and the token is a teacher's of that class. */
  async admitTeacher(typedCode: string, token: string): Promise<LiveRoom | undefined> {
    if (isLaunchToken(token)) return this.admitLaunchedTeacher(typedCode, token);
    const row = await this.queries
      .selectFrom('teachers')
      .innerJoin('class_teachers', 'class_teachers.teacher', 'teachers.id')
      .innerJoin('class_rooms', 'class_rooms.class', 'class_teachers.class')
      .select('room')
      .where(isTeacherWith(token))
      .where('room', '=', storableCode(typedCode))
      .where('attempt', 'is', null)
      .executeTakeFirst();
    return row && this.rooms.load(row.room);
  }

  /** Takes in a device that has been admitted, and deals homework that is yet to begin. */
  async welcome(live: LiveRoom, guest: Guest): Promise<void> {
    if (!this.watched.has(live))
      this.watched.set(live, { guests: new Set(), updating: Promise.resolve() });
    const { guests } = this.watched.get(live)!;
    guests.add(guest);
    await this.update(live);
    this.checkOpen(live);
    if (guests.has(guest) && live.room.isHomework && !live.room.round)
      await start(live, { type: 'start', starts: 0 }, this.dealer).catch(ignoreRefusal('stale'));
  }

  forget(live: LiveRoom, guest: Guest): void {
    const guests = this.watched.get(live)?.guests;
    guests?.delete(guest);
    if (!guests?.size) this.watched.delete(live);
  }

  /** Refuses homework that is unfinished at its due time, unless late work is taken. */
  checkOpen(live: LiveRoom): void {
    if (this.isOverdue(live)) refuse('overdue');
  }

  /** Gives a picture of one of the questions that a pupil is reviewing. */
  async reviewPicture({ created: { ofClass } }: Room, name: string): Promise<string | undefined> {
    if (!ofClass?.review || !sourcesIn(ofClass.review).includes(name)) return undefined;
    return pictureOf(this.queries, ofClass.id, name);
  }

  /** Catches up with changes to classes, which any process may have made. */
  async sweep(): Promise<void> {
    const classIdOf = ({ room }: LiveRoom) => room.created.ofClass!.id;
    const revisions = new Map<string, number>();
    for (const ids of chunksOf([...new Set([...this.watched.keys()].map(classIdOf))])) {
      const classes = this.queries.selectFrom('classes').select(['id', 'revision']);
      for (const { id, revision } of await classes.where('id', 'in', ids).execute())
        revisions.set(id, revision);
    }
    for (const [live, { revision, guests }] of [...this.watched]) {
      if (revisions.get(classIdOf(live)) !== revision) await this.update(live).catch(report);
      if (this.isOverdue(live)) for (const guest of guests) guest.turnAway(new Refusal('overdue'));
    }
  }

  private async admitLaunchedTeacher(typedCode: string, token: string) {
    const session = (await sessionWith(this.queries, token)) ?? refuse('signedOut');
    if (!session.account || !session.activity) return undefined;
    const door = await findDoor(this.queries, session.class);
    return door?.code === storableCode(typedCode) ? this.rooms.load(door.code) : undefined;
  }

  private isOverdue(live: LiveRoom): boolean {
    const { round, playing } = live.room;
    const isUnfinished = !round || playing.length > 0;
    return isUnfinished && Date.now() > (this.watched.get(live)?.closesAt ?? Infinity);
  }

  private async update(live: LiveRoom): Promise<void> {
    const watched = this.watched.get(live);
    if (!watched) return;
    const updating = watched.updating.then(() => this.updateNow(live, watched));
    watched.updating = updating.catch(() => {});
    await updating;
  }

  private async updateNow(live: LiveRoom, watched: Watched): Promise<void> {
    // One who comes during the reading may hold a token that is newer than it.
    const guests = [...watched.guests];
    const members = live.room.members;
    const access = await roomAccessOf(this.queries, live.room);
    watched.closesAt = access.closesAt;
    for (const guest of guests)
      if (!access.tokenKeys.has(keyOf(guest.token))) guest.turnAway(new Refusal('signedOut'));
    for (const member of members)
      await followPupil(live, member, access).catch(ignoreRefusal('noMember'));
    await this.passOnCorrections(live);
    watched.revision = access.revision;
  }

  private async passOnCorrections(live: LiveRoom): Promise<void> {
    const all = await correctionsOf(this.queries, live.room.created.ofClass!.id);
    const { correctionCount: from = 0, classQuestions } = live.room;
    if (all.length <= from) return;
    const corrections = all
      .slice(from)
      .filter(({ questionId }) => classQuestions!.mayAsk(questionId));
    await live
      .submit({ type: 'correct', corrections, from, count: all.length })
      .catch(ignoreRefusal('stale'));
  }
}
