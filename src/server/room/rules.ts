// What each entry does to a room. It depends on nothing but the entries, so every process agrees.
import type { Question } from '../../engine/questions/question.js';
import { Random } from '../../engine/random.js';
import { playerName } from '../../engine/seats.js';
import type { Correction } from '../../protocol/classes/corrections.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../refusal.js';
import { verdictAfter, withCorrectedKey } from './corrected.js';
import type { Entry, Happening, Round } from './entries.js';
import { likenessOf } from './names.js';
import { hasPlayed, tableSizeOf, type Member, type Room } from './room.js';
import {
  dealTable,
  dealTeams,
  groupsOf,
  putInTeam,
  regroup,
  seatLatecomer,
  smallestTeam,
  tablesFor,
} from './seating.js';
import { countNewMarks, type Change, type Table } from './table.js';

/** Carries out an entry that has been allowed. */
type Effect = () => Change[] | void;
type EntryOf<Type> = Entry & { type: Type };

function memberIn({ everyone }: Room, id: number): Member {
  const member = everyone.get(id);
  return member && !member.out ? member : refuse('noMember');
}

const livePlaceOf = ({ place }: Member) => (place?.table.match.over ? undefined : place);

/** Changes the member's table, if they have one. */
const atTable = (
  place: Member['place'],
  change: (table: Table, seat: number) => Happening[] | void,
): Change[] =>
  place ? [{ table: place.table, happenings: change(place.table, place.seat) ?? [] }] : [];

const atEveryTable = (room: Room, change: (table: Table) => Happening[]) =>
  room.playing.map((table) => ({ table, happenings: change(table) }));

/** The member who caused an entry that can cut a question short. A teacher's has none. */
function authorOf(entry: Entry): number | undefined {
  if (entry.type === 'leave') return entry.member;
  return 'by' in entry ? entry.by : undefined;
}

/**
 * Of these seats, those that lose nothing if the entry cuts a question short: all but its author's.
 */
function sparedBy(entry: Entry, table: Table, seats = [...table.members.keys()]): number[] {
  const author = authorOf(entry);
  return seats.filter((seat) => table.members[seat]!.id !== author);
}

function checkName(room: Room, name: string, owner?: Member): void {
  // Two pupils of one class may truly have the same name.
  if (room.keepsWork) return;
  const likeness = likenessOf(name);
  const isSame = (other: Member) => likenessOf(other.name) === likeness;
  if (room.members.some((other) => other !== owner && isSame(other))) refuse('nameTaken', { name });
}

/**
 * Those who went with no result to keep are remembered only so that their devices can be told why.
 * The oldest are forgotten, so that joining and leaving cannot fill a room.
 */
function forgetPassersBy(room: Room): void {
  const passersBy = [...room.everyone.values()].filter(
    (member) => !member.place && (member.out === 'removed' || (member.out && !hasPlayed(member))),
  );
  for (const member of passersBy.slice(0, -LIMITS.pupils)) room.forget(member);
}

/** A device whose seat was handed over is remembered by this key, so that it can be told why. */
const retiredKeyOf = (key: string) => `handed-over:${key}`;

function join(room: Room, { key, name, process, at }: EntryOf<'join'>): Effect {
  const { members, size, isClass } = room;
  if (room.byKey.has(key)) refuse('stale');
  if (room.byKey.has(retiredKeyOf(key))) refuse('noSeat', { handedOver: 1 });
  if (room.isLocked) refuse('locked');
  if (!isClass && room.playing.length) refuse('started');
  const max = isClass ? LIMITS.pupils : size;
  const isFull = members.length >= max;
  // In a full class, someone who is here takes the place of the last who joined and went away.
  const absentees = isFull && isClass ? members.filter((each) => !each.process) : [];
  const displaced = absentees.filter((each) => !hasPlayed(each)).at(-1);
  if (isFull && !displaced) refuse('full', { max });
  checkName(room, name);
  return () => {
    if (displaced) room.forget(displaced);
    forgetPassersBy(room);
    const groups = groupsOf(room.members);
    let group = 0;
    while ((groups.get(group)?.length ?? 0) >= size) group++;
    const team = smallestTeam(room);
    const member: Member = {
      id: room.joined++,
      key,
      name,
      group,
      team,
      process,
      extraTime: 1,
      earlier: [],
    };
    room.add(member);
    return seatLatecomer(room, member, at);
  };
}

/**
 * Takes a member out of the room. In a classic game a computer plays on for them, unless nobody is
 * left to play with.
 */
function putOut(room: Room, entry: EntryOf<'leave' | 'remove'>): Effect {
  const { type, member: id, at } = entry;
  const member = memberIn(room, id);
  // Leaving and joining again would shed a wait, and give a second first try at each question.
  if (type === 'leave' && room.isClassSprint && room.playing.length) refuse('sprinting');
  return () => {
    member.out = type === 'leave' ? 'left' : 'removed';
    if (!room.isClass && room.hostKey === member.key) room.hostKey = room.members[0]?.key ?? '';
    return atTable(member.place, (table, seat) => {
      if (type === 'remove') table.rename(seat, playerName(seat, room.t));
      if (table.match.over) return [];
      table.vacate(seat);
      const spared = sparedBy(entry, table, [seat]);
      const isDeserted = table.members.every(({ out }) => out);
      return isDeserted ? table.end(at, spared) : table.replace(seat, at, spared);
    });
  };
}

/** The member goes on under the newcomer's key, and the newcomer is removed with the member's old one. */
function transferSeat(room: Room, entry: EntryOf<'transferSeat'>): Effect {
  const member = memberIn(room, entry.member);
  const newcomer = memberIn(room, entry.newcomer);
  if (member === newcomer) refuse('noMember');
  const removeNewcomer = putOut(room, { type: 'remove', member: newcomer.id, at: entry.at });
  return () => {
    const oldKey = member.key;
    member.key = newcomer.key;
    newcomer.key = retiredKeyOf(oldKey);
    room.byKey.delete(oldKey);
    room.byKey.set(member.key, member).set(newcomer.key, newcomer);
    return removeNewcomer();
  };
}

/** While some still play, a start seats only those who came late. It can also be asked to. */
export const beginsRound = (room: Room, isLate?: boolean) =>
  !room.round || (!room.playing.length && !isLate);

/** Keeps each member's result from the last round, and clears the tables. */
function clearTables(room: Room): void {
  for (const member of room.everyone.values()) {
    if (member.place) member.earlier[room.rounds - 1] = room.resultOf(member);
    member.place = undefined;
  }
  room.isPaused = false;
  room.tables.clear();
}

function beginRound(room: Room, round: Round): void {
  clearTables(room);
  room.round = round;
  room.rounds++;
}

/** The room is then made afresh for that game, and every device comes in again. */
function nextGame(room: Room, { opening: { created } }: EntryOf<'nextGame'>): Effect {
  if (room.playing.length) refuse('underWay');
  if (created.edition !== (room.edition ?? 0) + 1) refuse('stale');
  return () => {
    clearTables(room);
    room.pastGames = room.games;
    room.round = undefined;
    room.edition = created.edition;
    // Other corrections will matter to the next game's questions.
    room.corrections = undefined;
    room.correctionCount = undefined;
    const size = tableSizeOf(created);
    if (size !== room.size) regroup(room.members, size);
    room.size = size;
    for (const member of room.members) member.process = undefined;
  };
}

function start(room: Room, { starts, round, computers, isLate, at }: EntryOf<'start'>): Effect {
  if (starts !== room.starts) refuse('stale');
  const isNewRound = beginsRound(room, isLate);
  const waiting = room.members.filter(({ place }) => isNewRound || !place);
  if (!waiting.length) refuse('nobody');
  return () => {
    if (isNewRound) beginRound(room, round);
    room.starts++;
    return tablesFor(room, waiting).map((members) => dealTable(room, members, at, computers));
  };
}

function arrange(room: Room, { size, seed }: EntryOf<'arrange'>): Effect {
  const max = room.definition.seating.most;
  if (size > max) refuse('tableFull', { max });
  return () => {
    regroup(Random.seeded(seed, 'tables').shuffle(room.members), size);
    room.size = size;
  };
}

/** A game that is over stays as it was here. Its class has the marks that follow a correction. */
function correct(room: Room, { corrections: added, from, count }: EntryOf<'correct'>): Effect {
  if (from !== (room.correctionCount ?? 0)) refuse('stale');
  return () => {
    const { corrections: earlier = [] } = room;
    const corrections = [...earlier, ...added];
    room.corrections = corrections;
    room.correctionCount = count;
    return atEveryTable(room, (table) => {
      table.regrade((mark) => {
        mark.correct = verdictAfter(corrections, earlier.length, mark);
        mark.question = withCorrectedKey(mark.question, added);
      });
      return [];
    });
  };
}

function decideAboutMember(room: Room, entry: Entry & { member: number }): Effect {
  const member = memberIn(room, entry.member);
  const live = livePlaceOf(member);
  const { at } = entry;
  switch (entry.type) {
    case 'here':
      return () => {
        member.process = entry.process;
        if (room.isHomework) live?.table.carryOn(at);
        const refund = room.isHomework ? 0 : entry.refund;
        return atTable(live, (table, seat) => table.welcome(seat, at, refund));
      };
    case 'gone':
      if (member.process !== entry.process) refuse('stale');
      return () => {
        member.process = undefined;
        live?.table.vacate(live.seat);
        if (room.isHomework) live?.table.pause(at);
        // At a friends' table, someone else may now be the one who can pause it.
        return room.isClass ? [] : atTable(live, () => []);
      };
    case 'move': {
      const { table, seat } = live?.table.matchId === entry.matchId ? live : refuse('stale');
      const action = table.check(seat, entry.number, entry.action);
      return () => [{ table, happenings: table.move(action, at) }];
    }
    case 'skip':
      if (room.sprint || !live?.table.awaited.includes(live.seat)) refuse('notAwaited');
      return () =>
        atTable(live, (table, seat) =>
          table.skip(seat, at, sparedBy(entry, table, [seat]), !!entry.isPresent),
        );
    case 'replace':
      if (!live) refuse('notPlaying');
      if (room.sprint) refuse('notAwaited');
      return () =>
        atTable(live, (table, seat) => table.replace(seat, at, sparedBy(entry, table, [seat])));
    case 'rename':
      checkName(room, entry.name, member);
      return () => {
        member.name = entry.name;
        return atTable(member.place, (table, seat) => table.rename(seat, entry.name));
      };
    case 'seat': {
      const max = room.definition.seating.most;
      const others = room.members.filter((each) => each !== member && each.group === entry.group);
      if (others.length >= max) refuse('tableFull', { max });
      return () => {
        member.group = entry.group;
      };
    }
    case 'team':
      if (entry.team >= (room.teams ?? 0)) refuse('noTeam');
      return () => putInTeam(member, entry.team);
    case 'time':
      return () => {
        member.extraTime = entry.extraTime;
        return atTable(live, (table, seat) => table.allowTime(seat, entry.extraTime));
      };
    default:
      return putOut(room, entry as EntryOf<'leave'>);
  }
}

/** Throws a refusal and changes nothing, or else gives what would carry the entry out. */
function decide(room: Room, entry: Entry): Effect {
  if (room.isClosed) refuse('closed');
  if (room.isOutdated) refuse('unavailable');
  const { at } = entry;
  switch (entry.type) {
    case 'claim':
      return () => {};
    case 'join':
      return join(room, entry);
    case 'start':
      return start(room, entry);
    case 'transferSeat':
      return transferSeat(room, entry);
    case 'arrange':
      return arrange(room, entry);
    case 'teams':
      return () => dealTeams(room, entry.count, entry.seed);
    case 'hideNames':
      return () => {
        room.hidesNames = entry.hidesNames;
      };
    case 'nextGame':
      return nextGame(room, entry);
    case 'correct':
      return correct(room, entry);
    case 'tick': {
      const table = room.tables.get(entry.matchId);
      if (!table || at < (table.dueAt ?? Infinity)) refuse('stale');
      return () => [{ table, happenings: table.tick(at) }];
    }
    case 'pause':
    case 'resume':
    case 'end':
      if (!room.playing.length) refuse('notPlaying');
      return () => {
        room.isPaused = entry.type === 'pause';
        return atEveryTable(room, (table) => {
          if (entry.type === 'end') return table.end(at, sparedBy(entry, table));
          return entry.type === 'pause' ? table.pause(at) : table.resume(at);
        });
      };
    case 'lock':
      return () => {
        room.isLocked = entry.isLocked;
      };
    case 'close':
      return () => {
        room.isClosed = true;
        // The class keeps this game, which would otherwise stay unfinished for good.
        if (room.keepsWork)
          return atEveryTable(room, (table) => table.end(at, sparedBy(entry, table)));
      };
    default:
      return decideAboutMember(room, entry as Entry & { member: number });
  }
}

/** A question that was open while its key was corrected must not give the old answer as feedback. */
function showCorrectedKeys(corrections: Correction[], change: Change): void {
  for (const [seat, count] of countNewMarks(change))
    for (const mark of change.table.match.marksOf(seat).slice(-count)) {
      const corrected = withCorrectedKey(mark.question, corrections);
      // One that was dealt with its new key keeps the order that its choices were shown in.
      if (shownOf(corrected) !== shownOf(mark.question)) mark.question = corrected;
    }
}

const shownOf = ({ answer, working }: Question) => JSON.stringify([answer, working]);

/** Processes' clocks differ a little, but a room's time never goes back. */
export function apply(room: Room, entry: Entry): Change[] {
  room.at = Math.max(room.at, entry.at);
  const changes = decide(room, { ...entry, at: room.at })() ?? [];
  if (room.corrections) for (const change of changes) showCorrectedKeys(room.corrections, change);
  return changes;
}
