// Checks the orders of a teacher or a table's host, and turns each into a command.
import { unpredictableText } from '../engine/random.js';
import { readSeed } from '../engine/settings.js';
import type { Order } from '../protocol/messages.js';
import type { Limits } from './limits.js';
import type { LiveRoom } from './live-room.js';
import { ignoreRefusal, refuse } from './refusal.js';
import type { Round } from './room/entries.js';
import type { Member, Room } from './room/room.js';
import { beginsRound } from './room/rules.js';
import { hostOf, isIdle } from './room/views.js';
import type { Threads } from './threads/thread.js';

/** Who gave an order. A teacher is no member. */
interface Giver {
  key: string;
  member?: Member;
}

type OrderOf<Type> = Order & { type: Type };

export interface Dealer {
  limits: Limits;
  threads: Threads;
}

const ONLY_FOR_A_CLASS = [
  'rename',
  'transferSeat',
  'seat',
  'arrange',
  'time',
  'lock',
  'removeMany',
  'teams',
  'team',
  'hideNames',
];

/** A lasting class holds each pupil's name, time and code for good, and its rooms follow it. */
const SET_BY_THE_CLASS = ['rename', 'time', 'transferSeat'];

/** A host who holds the table up will not skip themselves, so anyone else at it may. */
function mayOrder({ room, status }: LiveRoom, key: string, order: Order): boolean {
  if (!room.isClass && ONLY_FOR_A_CLASS.includes(order.type)) return false;
  const host = hostOf(room, status);
  if (key === (host?.key ?? room.hostKey)) return true;
  const isAboutHost =
    (order.type === 'skip' || order.type === 'replace') && order.member === host?.id;
  return isAboutHost && isIdle(host, status);
}

function passOver(live: LiveRoom, order: OrderOf<'skip' | 'replace'>, giver?: Member) {
  const { room, status } = live;
  const member = room.everyone.get(order.member) ?? refuse('noMember');
  const isPresent = !status.isAway(member);
  // A teacher can see the room. A friend is a rival too, and has to wait.
  const mayPassOver = !giver || (giver !== member && isIdle(member, status));
  if (isPresent && !mayPassOver) refuse('notAway');
  return live.submit({ ...order, by: giver?.id, isPresent });
}

/** Someone who has gone meanwhile is no reason to keep the others. */
async function removeMany(live: LiveRoom, members: number[]): Promise<void> {
  const remove = (member: number) =>
    live.submit({ type: 'remove', member }).catch(ignoreRefusal('noMember'));
  await Promise.all(members.map(remove));
}

/** A later round is a new game even where a seed is set, as the last one's answers are known. */
async function dealRound(room: Room, { limits, threads }: Dealer): Promise<Round> {
  if (room.rounds >= limits.rounds) refuse('spent');
  const first = room.optionsFor(1);
  const options = room.round ? (room.serverRules.optionsToPlayAgain?.(first) ?? first) : first;
  const seed = readSeed(options) + (room.rounds ? ` game ${room.rounds + 1}` : '');
  // The more who are waiting for a deal, the sooner it is made.
  const solve = (task: unknown) =>
    threads.solver.run('solve', [room.created.game, task], -room.members.length);
  const prepared = await room.serverRules.prepare?.({ ...options, seed }, solve);
  return { seed, id: unpredictableText(), prepared };
}

export async function start(
  live: LiveRoom,
  order: OrderOf<'start'>,
  dealer: Dealer,
): Promise<void> {
  await live.synced.checkForWrites();
  const { room } = live;
  if (order.starts !== room.starts) refuse('stale');
  // The entry says which it was, as the last table may finish while it is on its way.
  const isLate = !beginsRound(room, order.isLate);
  const round = isLate ? room.round! : await dealRound(room, dealer);
  return live.submit({ ...order, isLate, round });
}

export function submitOrder(live: LiveRoom, order: Order, giver: Giver, dealer: Dealer) {
  if (!mayOrder(live, giver.key, order)) refuse('notHost');
  if (live.room.keepsWork && SET_BY_THE_CLASS.includes(order.type)) refuse('notInClass');
  switch (order.type) {
    case 'skip':
    case 'replace':
      return passOver(live, order as OrderOf<'skip' | 'replace'>, giver.member);
    case 'removeMany':
      return removeMany(live, order.members);
    case 'arrange':
    case 'teams':
      return live.submit({ ...order, seed: unpredictableText() });
    case 'start':
      return start(live, order, dealer);
    default:
      return live.submit({ ...order, by: giver.member?.id });
  }
}
