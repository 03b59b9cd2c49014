import { unpredictableText } from '../engine/random.js';
import { readSeed } from '../engine/settings.js';
import type { Order, Reply, Request } from '../protocol/messages.js';
import type { Line } from './broadcaster.js';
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
import { readRequest } from './schemas.js';
import type { Solver } from './solver.js';

export interface Service {
  rooms: Rooms;
  clock: ServiceClock;
  solver: Solver;
  limits: Limits;
  isStopping: boolean;
}

interface Place {
  live: LiveRoom;
  key: string;
  /** Absent for a teacher. */
  member?: Member;
}

/** A device that goes on after so many refusals for speed in a row is cut off. */
const MOST_IGNORED = 500;
const ONLY_FOR_A_CLASS = ['rename', 'seat', 'arrange', 'time', 'lock'];

/** A host who holds the table up will not skip themselves, so anyone else at it may. */
function mayOrder({ room, broadcaster }: LiveRoom, key: string, order: Order): boolean {
  const host = hostOf(room, broadcaster.outlook);
  if (key === (host?.key ?? room.hostKey)) return true;
  const isAboutHost =
    (order.type === 'skip' || order.type === 'replace') && order.member === host?.id;
  return isAboutHost && isIdle(host, broadcaster.outlook);
}

/** One device's connection: who it has shown itself to be, and what that allows. */
export class Connection {
  private place?: Place;
  private readonly messages: Allowance;
  private readonly changes: Allowance;
  private ignored = 0;
  private queued = 0;
  /** A move is judged only after the one before it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly line: Line,
    private readonly caller: Caller,
    private readonly service: Service,
  ) {
    this.messages = new Allowance(service.limits.messagesAConnection);
    this.changes = new Allowance(service.limits.changesAConnection);
    line.onAny((name, data, reply) => this.hear(name === 'ask' ? data : undefined, reply));
    line.on('disconnect', () => (this.turn = this.turn.then(() => this.depart())));
  }

  private hear(data: unknown, acknowledge: unknown): void {
    const reply = (answer: Reply) =>
      void (typeof acknowledge === 'function' && acknowledge(answer));
    if (!this.messages.spend() || this.queued >= this.service.limits.messagesAConnection.burst) {
      if (++this.ignored > MOST_IGNORED) this.line.conn.close();
      return reply(refusalOf(new Refusal('tooFast')));
    }
    this.ignored = 0;
    this.queued++;
    this.turn = this.turn
      .then(
        async () => (await this.answer(readRequest(data, this.place?.live.room.definition))) ?? {},
      )
      .catch(refusalOf)
      .then(reply)
      .finally(() => this.queued--);
  }

  private async answer(request: Request): Promise<Reply | void> {
    if (request.type !== 'move' && !this.changes.spend()) refuse('tooFast');
    if (request.type === 'enter') return this.enter(request);
    const { live, member, key } = this.place ?? refuse('notEntered');
    if (member?.out) refuse(member.out);
    switch (request.type) {
      case 'picture': {
        const { pictures = {} } = live.room.own ?? {};
        if (!Object.hasOwn(pictures, request.name)) refuse('noPicture');
        // A large picture counts as many messages.
        if (!this.changes.spend(Math.floor(pictures[request.name]!.length / 200_000)))
          refuse('tooFast');
        return { picture: pictures[request.name] };
      }
      case 'move':
      case 'leave':
        if (!member) refuse('noSeat');
        await this.arrive(live, member);
        return live.submit({ ...request, member: member.id });
      case 'return':
        return this.arrive(live, member ?? refuse('noSeat'));
      default:
        if (!mayOrder(live, key, request)) refuse('notHost');
        return this.obey(live, request, member);
    }
  }

  private async enter({ code, token, game, name }: Request & { type: 'enter' }): Promise<void> {
    const key = keyOf(token);
    const live = await this.service.rooms.find(code, this.caller, key);
    const { room } = live;
    const isTeacher = room.isClass && key === room.hostKey;
    if (isTeacher !== !game) refuse(game ? 'noSeat' : 'notTeacher');
    if (game && game !== room.created.game)
      refuse('otherGame', { code: room.code, game: room.created.game });
    if (game && !room.byKey.has(key)) {
      if (!name) refuse('noSeat');
      if (!this.caller.joinsAnAddress.spend()) refuse('tooManyJoins');
      await live.submit({ type: 'join', key, name, process: this.service.clock.process });
    }
    const member = room.byKey.get(key);
    if (member?.out) refuse(member.out);
    if (member) await this.arrive(live, member);
    if (this.place?.member !== member || !member) await this.depart();
    this.place = { live, key, member };
    live.broadcaster.admit(this.line, member);
  }

  /** Notes that they are connected here, unless the log says so already. */
  private async arrive(live: LiveRoom, { id, process: last, place }: Member): Promise<void> {
    const { clock } = this.service;
    const isReplaced = place?.table.isReplaced(place.seat) && !place.table.match.over;
    if (last === clock.process && !isReplaced) return;
    const silence = last ? clock.silenceOf(last) : 0;
    const refund = Math.min(silence, GRACE_MS);
    await live.submit({ type: 'here', member: id, process: clock.process, refund });
  }

  /** A server that is stopping says nothing, so that the next one knows whose fault the absence was. */
  private async depart(): Promise<void> {
    const { live, member } = this.place ?? {};
    this.place = undefined;
    live?.broadcaster.release(this.line, member);
    if (member && !this.service.isStopping) await live!.noteGone(member);
  }

  /** `giver` is absent for a teacher. */
  private async obey(live: LiveRoom, order: Order, giver?: Member): Promise<void> {
    const { room, broadcaster } = live;
    if (!room.isClass && ONLY_FOR_A_CLASS.includes(order.type)) refuse('notHost');
    if (order.type === 'skip' || order.type === 'replace') {
      const member = room.everyone[order.member] ?? refuse('noMember');
      const isPresent = !broadcaster.outlook.isAway(member);
      // A teacher can see the room. A friend is a rival too, and has to wait.
      const mayPassOver = !giver || (giver !== member && isIdle(member, broadcaster.outlook));
      if (isPresent && !mayPassOver) refuse('notAway');
      return live.submit({ ...order, by: giver?.id, isPresent });
    }
    if (order.type === 'arrange') return live.submit({ ...order, seed: unpredictableText() });
    if (order.type !== 'start') return live.submit({ ...order, by: giver?.id });
    if (order.starts !== room.starts) refuse('stale');
    const isLate = !beginsRound(room, order.isLate);
    // The entry says which it was, as the last table may finish while it is on its way to the log.
    return live.submit({ ...order, isLate, round: isLate ? room.round! : await this.deal(live) });
  }

  /** A later round is a new game even where a seed is set, as the last one's answers are known. */
  private async deal({ room }: LiveRoom): Promise<Round> {
    const first = room.optionsFor(1);
    const options = room.rounds ? (room.serverRules.optionsToPlayAgain?.(first) ?? first) : first;
    const seed = readSeed(options) + (room.rounds ? ` game ${room.rounds + 1}` : '');
    const solve = (task: unknown) => this.service.solver.solve(room.created.game, task);
    const prepared = await room.serverRules.prepare?.({ ...options, seed }, solve);
    return { seed, id: unpredictableText(), prepared };
  }
}
