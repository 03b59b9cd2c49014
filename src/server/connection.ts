import { unpredictableText } from '../engine/random.js';
import { readSeed } from '../engine/settings.js';
import type { Order, Reply, Request } from '../protocol/messages.js';
import type { DeviceSocket } from './broadcaster.js';
import type { Caller } from './callers.js';
import type { ServiceClock } from './clock.js';
import { Allowance, type Limits } from './limits.js';
import { GRACE_MS, type LiveRoom } from './live-room.js';
import { Refusal, refusalOf, refuse } from './refusal.js';
import type { Round } from './room/entries.js';
import type { Member } from './room/room.js';
import { beginsRound } from './room/rules.js';
import { hostOf, isIdle } from './room/views.js';
import { keyOf, type Rooms } from './rooms.js';
import { readRequest } from './schemas/messages.js';
import type { Solver } from './solver.js';

/** What all of a process's connections share. */
export interface Service {
  rooms: Rooms;
  clock: ServiceClock;
  solver: Solver;
  limits: Limits;
  isStopping: boolean;
}

/** The room that a device has entered, and as whom. */
interface Membership {
  live: LiveRoom;
  key: string;
  /** A teacher has none. */
  member?: Member;
}

/** A device that goes on after so many refusals for speed in a row is cut off. */
const MOST_IGNORED = 500;
/** A picture counts as one more change for each so many characters. */
const PICTURE_CHARACTERS_A_CHANGE = 200_000;
const ONLY_FOR_A_CLASS = ['rename', 'seat', 'arrange', 'time', 'lock'];

/** A host who holds the table up will not skip themselves, so anyone else at it may. */
function mayOrder({ room, broadcaster }: LiveRoom, key: string, order: Order): boolean {
  const host = hostOf(room, broadcaster.status);
  if (key === (host?.key ?? room.hostKey)) return true;
  const isAboutHost =
    (order.type === 'skip' || order.type === 'replace') && order.member === host?.id;
  return isAboutHost && isIdle(host, broadcaster.status);
}

/** One device's connection: who it has shown itself to be, and what that allows. */
export class ClientConnection {
  private membership?: Membership;
  private readonly messages: Allowance;
  private readonly changes: Allowance;
  private ignored = 0;
  private queued = 0;
  /** Requests are handled one at a time, so that a move is judged only after the one before it. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly socket: DeviceSocket,
    private readonly caller: Caller,
    private readonly service: Service,
  ) {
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
    this.queued++;
    this.queue = this.queue
      .then(async () => {
        const request = readRequest(data, this.membership?.live.room.definition);
        return (await this.handle(request)) ?? {};
      })
      .catch(refusalOf)
      .then(reply)
      .finally(() => this.queued--);
  }

  private async handle(request: Request): Promise<Reply | void> {
    if (request.type !== 'move' && !this.changes.spend()) refuse('tooFast');
    if (request.type === 'enter') return this.enterRoom(request);
    const { live, member, key } = this.membership ?? refuse('notEntered');
    if (member?.out) refuse(member.out);
    switch (request.type) {
      case 'picture': {
        const { pictures = {} } = live.room.own ?? {};
        if (!Object.hasOwn(pictures, request.name)) refuse('noPicture');
        const picture = pictures[request.name]!;
        const cost = Math.floor(picture.length / PICTURE_CHARACTERS_A_CHANGE);
        if (!this.changes.spend(cost)) refuse('tooFast');
        return { picture };
      }
      case 'move':
      case 'leave':
        if (!member) refuse('noSeat');
        await this.recordArrival(live, member);
        return live.submit({ ...request, member: member.id });
      case 'return':
        return this.recordArrival(live, member ?? refuse('noSeat'));
      default:
        if (!mayOrder(live, key, request)) refuse('notHost');
        return this.submitOrder(live, request, member);
    }
  }

  private async enterRoom({ code, token, game, name }: Request & { type: 'enter' }): Promise<void> {
    const key = keyOf(token);
    const live = await this.service.rooms.find(code, this.caller, key);
    const { room } = live;
    const isTeacher = room.isClass && key === room.hostKey;
    // A player's device names its game, and a teacher's dashboard does not.
    if (game && isTeacher) refuse('noSeat');
    if (!game && !isTeacher) refuse('notTeacher');
    if (game && game !== room.created.game)
      refuse('otherGame', { code: room.code, game: room.created.game });
    if (game && !room.byKey.has(key)) {
      if (!name) refuse('noSeat');
      if (!this.caller.joinsAnAddress.spend()) refuse('tooManyJoins');
      await live.submit({ type: 'join', key, name, process: this.service.clock.process });
    }
    const member = room.byKey.get(key);
    if (member?.out) refuse(member.out);
    if (member) await this.recordArrival(live, member);
    if (this.membership?.member !== member || !member) await this.detach();
    this.membership = { live, key, member };
    live.broadcaster.add(this.socket, member);
  }

  /** Notes that they are connected here, unless the log says so already. */
  private async recordArrival(live: LiveRoom, { id, process: last, place }: Member): Promise<void> {
    const { clock } = this.service;
    const isReplaced = place?.table.isReplaced(place.seat) && !place.table.match.over;
    if (last === clock.process && !isReplaced) return;
    const silence = last ? clock.silenceOf(last) : 0;
    const refund = Math.min(silence, GRACE_MS);
    await live.submit({ type: 'here', member: id, process: clock.process, refund });
  }

  /**
   * A server that is stopping says nothing, so that the next one knows whose fault the absence was.
   */
  private async detach(): Promise<void> {
    const { live, member } = this.membership ?? {};
    this.membership = undefined;
    live?.broadcaster.remove(this.socket, member);
    if (member && !this.service.isStopping) await live!.recordGone(member);
  }

  /** Checks an order, and adds what the log needs to replay it. A teacher's has no `giver`. */
  private async submitOrder(live: LiveRoom, order: Order, giver?: Member): Promise<void> {
    const { room, broadcaster } = live;
    if (!room.isClass && ONLY_FOR_A_CLASS.includes(order.type)) refuse('notHost');
    if (order.type === 'skip' || order.type === 'replace') {
      const member = room.everyone[order.member] ?? refuse('noMember');
      const isPresent = !broadcaster.status.isAway(member);
      // A teacher can see the room. A friend is a rival too, and has to wait.
      const mayPassOver = !giver || (giver !== member && isIdle(member, broadcaster.status));
      if (isPresent && !mayPassOver) refuse('notAway');
      return live.submit({ ...order, by: giver?.id, isPresent });
    }
    if (order.type === 'arrange') return live.submit({ ...order, seed: unpredictableText() });
    if (order.type !== 'start') return live.submit({ ...order, by: giver?.id });
    if (order.starts !== room.starts) refuse('stale');
    const isLate = !beginsRound(room, order.isLate);
    // The entry says which it was, as the last table may finish while it is on its way to the log.
    return live.submit({
      ...order,
      isLate,
      round: isLate ? room.round! : await this.dealRound(live),
    });
  }

  /** A later round is a new game even where a seed is set, as the last one's answers are known. */
  private async dealRound({ room }: LiveRoom): Promise<Round> {
    const first = room.optionsFor(1);
    const options = room.rounds ? (room.serverRules.optionsToPlayAgain?.(first) ?? first) : first;
    const seed = readSeed(options) + (room.rounds ? ` game ${room.rounds + 1}` : '');
    const solve = (task: unknown) => this.service.solver.solve(room.created.game, task);
    const prepared = await room.serverRules.prepare?.({ ...options, seed }, solve);
    return { seed, id: unpredictableText(), prepared };
  }
}
