import { readPupilToken } from '../protocol/classes/codes.js';
import type { MissedQuestion, Reply, Request } from '../protocol/messages.js';
import type { Caller } from './callers.js';
import type { Guest } from './classes/class-rooms.js';
import { Allowance } from './limits.js';
import type { LiveRoom } from './live-room.js';
import { isLaunchToken } from './lti/sessions.js';
import { submitOrder } from './orders.js';
import { PlayerFeed, type DeviceSocket } from './player-feed.js';
import { ignoreRefusal, Refusal, refusalOf, refuse } from './refusal.js';
import { missedQuestionsOf } from './room/missed.js';
import type { Member } from './room/room.js';
import { readRequest } from './schemas/messages.js';
import type { Service } from './service.js';
import { keyOf } from './tokens.js';

/** The room that a device has entered, and as whom. */
interface Membership {
  live: LiveRoom;
  key: string;
  /** Their id as a member. A teacher has none. */
  id?: number;
  /** In a lasting class's room, this is how the class knows the device. */
  guest?: Guest;
}

type RequestOf<Type> = Extract<Request, { type: Type }>;

/** A device that goes on after so many refusals for speed in a row is cut off. */
const MOST_IGNORED = 500;
/** A picture counts as one more change for each so many characters. */
const PICTURE_CHARACTERS_A_CHANGE = 200_000;
/** A long answer counts as one more move for each so many characters. */
const CHARACTERS_A_MOVE = 1000;

/** One device's connection: who it has shown itself to be, and what that allows. */
export class ClientConnection {
  private membership?: Membership;
  private readonly feed: PlayerFeed;
  private readonly messages: Allowance;
  private readonly changes: Allowance;
  private hasJoined = false;
  private ignored = 0;
  private queued = 0;
  /** Requests are handled one at a time, so that a move is judged only after the one before it. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly socket: DeviceSocket,
    private readonly caller: Caller,
    private readonly service: Service,
  ) {
    this.feed = new PlayerFeed(socket);
    this.messages = new Allowance(service.limits.messagesAConnection);
    this.changes = new Allowance(service.limits.changesAConnection);
    socket.onAny((name, data, reply) => this.onMessage(name === 'ask' ? data : undefined, reply));
    socket.on('disconnect', () => {
      this.queue = this.queue.then(() => this.detach());
    });
  }

  private onMessage(data: unknown, acknowledge: unknown): void {
    const reply = (message: Reply) => {
      if (typeof acknowledge === 'function') acknowledge(message);
    };
    if (!this.messages.spend() || this.queued >= this.service.limits.messagesAConnection.burst) {
      this.ignored++;
      if (this.ignored > MOST_IGNORED) this.socket.conn.close();
      return reply(refusalOf(new Refusal('tooFast')));
    }
    this.ignored = 0;
    if (this.membership) this.caller.noteHeard(this.socket.conn);
    this.queued++;
    this.queue = this.queue.then(async () => {
      try {
        const request = readRequest(data, this.membership?.live.room.definition);
        reply((await this.handle(request)) ?? {});
      } catch (error) {
        reply(refusalOf(error));
      }
      this.queued--;
    });
  }

  private async handle(request: Request): Promise<Reply | void> {
    if (request.type !== 'move' && !this.changes.spend()) refuse('tooFast');
    if (request.type === 'enter') return this.enterRoom(request);
    const { live, key, id } = this.membership ?? refuse('notEntered');
    const member = id === undefined ? id : (live.room.everyone.get(id) ?? refuse('noSeat'));
    if (member?.out) refuse(live.synced.isAhead ? 'unavailable' : member.out);
    switch (request.type) {
      case 'picture':
        return this.pictureFrom(live, request.name);
      case 'missed':
        if (member) refuse('notTeacher');
        return this.missedIn(live);
      case 'move':
        return this.move(live, member ?? refuse('noSeat'), request);
      case 'leave':
      case 'return':
        if (!member) refuse('noSeat');
        if (request.type === 'leave' && live.room.keepsWork) refuse('notInClass');
        if (!live.isSeatedHere(member)) await live.recordArrival(member);
        if (request.type === 'leave') await live.submit({ type: 'leave', member: member.id });
        return;
      default:
        return submitOrder(live, request, { key, member }, this.service);
    }
  }

  private async pictureFrom({ room }: LiveRoom, name: string): Promise<Reply> {
    const { pictures = {} } = room.own ?? {};
    const picture = Object.hasOwn(pictures, name)
      ? pictures[name]
      : await this.service.classes?.rooms.reviewPicture(room, name);
    if (picture === undefined) refuse('noPicture');
    const cost = Math.floor(picture.length / PICTURE_CHARACTERS_A_CHANGE);
    if (!this.changes.spend(cost)) refuse('tooFast');
    return { picture };
  }

  private async missedIn(live: LiveRoom): Promise<Reply> {
    let missed: MissedQuestion[] = [];
    await live.synced.read(() => {
      missed = missedQuestionsOf(live.room);
    });
    return { missed };
  }

  private async move(live: LiveRoom, member: Member, move: RequestOf<'move'>): Promise<Reply> {
    await this.checkMove(live, member, move);
    if (!live.isSeatedHere(member)) await live.recordArrival(member);
    const { matchId, number, action } = move;
    const storing = live.submit({ type: 'move', member: member.id, matchId, number, action });
    return { news: await this.feed.withNewsOf(number, storing) };
  }

  /** Holds a seat to its own limits, so that it can use up nothing that its class needs. */
  private async checkMove(live: LiveRoom, member: Member, { number, action }: RequestOf<'move'>) {
    const { limits, load, classes } = this.service;
    classes?.rooms.checkOpen(live);
    const length = 'response' in action ? JSON.stringify(action).length : 0;
    if (!live.moveAllowanceOf(member).spend(1 + Math.floor(length / CHARACTERS_A_MOVE)))
      refuse('tooFast');
    const { table, seat = 0 } = member.place ?? {};
    // In a sprint each answer brings the next question.
    const asks = action.type === (live.room.sprint ? 'answer' : 'ask');
    const isAskingTooMuch = asks && !!table && table.match.marksOf(seat).length >= limits.questions;
    // Homework has nobody else to end it, and until it ends the pupil can start no other attempt.
    if (live.room.isHomework && (isAskingTooMuch || (table?.movesOf(seat) ?? 0) >= limits.moves))
      await live.submit({ type: 'end' }).catch(ignoreRefusal('notPlaying'));
    if (number >= limits.moves || isAskingTooMuch) refuse('seatSpent');
    load.countMove();
  }

  /** Finds the room, and the key that it knows the token's owner by. A class also has their name. */
  private async identify({ code, token, game, name }: RequestOf<'enter'>) {
    const { rooms, classes } = this.service;
    const isPupil = readPupilToken(token) || isLaunchToken(token, 'pupil');
    if (classes && isPupil) return classes.rooms.admitPupil(code, token, this.caller);
    const taught = game ? undefined : await classes?.rooms.admitTeacher(code, token);
    if (taught) return { live: taught, key: taught.room.created.key };
    const key = keyOf(token);
    const live = await rooms.find(code, this.caller, key);
    if (live.room.keepsWork) refuse(game ? 'classOnly' : 'notTeacher');
    return { live, key, name };
  }

  private async enterRoom(request: RequestOf<'enter'>): Promise<void> {
    const { token, game } = request;
    const { limits } = this.service;
    const { live, key, name } = await this.identify(request);
    const { created, isClass } = live.room;
    const isTeacher = isClass && key === created.key;
    // A player's device names its game, and a teacher's dashboard does not.
    if (game && isTeacher) refuse('noSeat');
    if (!game && !isTeacher) refuse('notTeacher');
    if (game && game !== created.game)
      refuse('otherGame', { code: live.room.code, game: created.game });
    if (game && live.room.sprint && !this.feed.takesChanges) refuse('oldPage');
    if (isTeacher && live.synced.isUnused) await live.submit({ type: 'claim' });
    if (game && !live.room.byKey.has(key)) await this.join(live, key, name ?? refuse('noSeat'));

    const member = game ? (live.room.byKey.get(key) ?? refuse('unavailable')) : undefined;
    const id = member?.id;
    if (member?.out) refuse(member.out);
    const isAgain = this.membership?.live === live && this.membership.id === id;
    if (!isAgain) await this.detach();
    const mostDevices = member ? limits.devicesASeat : limits.dashboards;
    if (!isAgain && live.broadcaster.countDevicesOf(id) >= mostDevices) refuse('tooFast');
    this.forgetGuest();
    this.membership = { live, key, id };
    if (member && !live.isSeatedHere(member)) await live.recordArrival(member);
    if (live.room.keepsWork) await this.becomeGuest(this.membership, token);
    await live.addDevice(this.feed, id);
    // Their class may have turned the device away while it was being added.
    if (!this.membership) {
      live.broadcaster.remove(this.feed, id);
      refuse('signedOut');
    }
    this.caller.noteHeard(this.socket.conn);
    // Their seat may have gone to another device while this one was being added.
    if (id !== undefined && live.room.everyone.get(id)?.key !== key) this.socket.conn.close();
    // Their last connection may have been seen to close while this one was being added.
    if (id !== undefined) live.keepPresent(id);
  }

  /** The class can turn the device away at any time, as when a code is reset. */
  private async becomeGuest(membership: Membership, token: string): Promise<void> {
    membership.guest = {
      token,
      turnAway: (why) => {
        if (this.membership !== membership) return;
        this.feed.sendOut(refusalOf(why));
        // Whatever it has sent already is refused, as it is then in no room.
        void this.detach();
      },
    };
    await this.service
      .classes!.rooms.welcome(membership.live, membership.guest)
      .catch(async (error) => {
        await this.detach();
        throw error;
      });
    if (this.membership !== membership) refuse('signedOut');
  }

  private forgetGuest(): void {
    const { live, guest } = this.membership ?? {};
    if (guest) this.service.classes!.rooms.forget(live!, guest);
  }

  /** A page makes a new connection for each seat, so one that wants a second is up to no good. */
  private async join(live: LiveRoom, key: string, name: string): Promise<void> {
    if (this.hasJoined) refuse('tooManyJoins');
    if (!this.caller.joins.spend()) await this.caller.slowDown();
    const { process } = this.service.clock;
    // Another of their devices may be joining at the same moment.
    await live.submit({ type: 'join', key, name, process }).catch(ignoreRefusal('stale'));
    this.hasJoined = true;
  }

  /**
   * A server that is stopping says nothing, so that the next one knows whose fault the absence was.
   */
  private async detach(): Promise<void> {
    const { live, id } = this.membership ?? {};
    this.forgetGuest();
    this.membership = undefined;
    live?.broadcaster.remove(this.feed, id);
    if (id !== undefined && !this.service.isStopping) await live!.recordGone(id);
  }
}
