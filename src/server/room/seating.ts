// Who plays at which table, and in which team.
import { Random } from '../../engine/random.js';
import { MOST_RUNNERS } from '../../engine/sprint/track.js';
import type { Member, Room } from './room.js';
import { Table, type Change } from './table.js';

export function groupsOf(members: Member[]): Map<number, Member[]> {
  const groups = new Map<number, Member[]>();
  for (const member of [...members].sort((a, b) => a.group - b.group))
    groups.set(member.group, [...(groups.get(member.group) ?? []), member]);
  return groups;
}

/** Deals members out in turn, so that no table has two fewer than another. */
export function regroup(members: Member[], size: number): void {
  const tableCount = Math.ceil(members.length / size);
  for (const [index, member] of members.entries()) member.group = index % tableCount;
}

/** Those who start together, table by table. A class on one track fills as few as it can. */
export function tablesFor(room: Room, members: Member[]): Member[][] {
  if (!room.isOnOneTrack) return [...groupsOf(members).values()];
  const count = Math.ceil(members.length / MOST_RUNNERS);
  return Array.from({ length: count }, (_, table) =>
    members.filter((_, at) => at % count === table),
  );
}

export function dealTable(room: Room, members: Member[], at: number, computers?: number): Change {
  const { seed, id, prepared } = room.round!;
  const number = room.tables.size;
  const matchId = `${id}${number}`;
  // In a class's sprint every table keeps one clock, so that all stop together.
  const [clockKeeper] = room.isClassSprint ? room.playing : [];
  const inClass = { table: number, now: clockKeeper?.clockAt(at) ?? 0 };
  const options = {
    ...room.optionsFor(members.length, computers),
    // Tables differ, or one table's answers would be the next one's.
    seed: number ? `${seed} ${number}` : seed,
    ...(room.isClassSprint && { seed, inClass, computers: 0 }),
  };
  const setup = { rules: room, options, members, round: room.rounds - 1, number, matchId };
  const table = Table.deal(setup, prepared, at - inClass.now);
  room.addTable(table);
  return { table, happenings: room.isPaused ? table.pause(at) : [] };
}

/** In a class's sprint, someone who joins late plays at once. */
export function seatLatecomer(room: Room, member: Member, at: number): Change[] {
  const { playing } = room;
  if (!room.isClassSprint || !playing.length) return [];
  const most = room.isOnOneTrack ? MOST_RUNNERS : room.size;
  const table = playing.find(({ members }) => members.length < most);
  if (table) member.place = { table, seat: table.members.length };
  const change = table
    ? { table, happenings: table.addSeat(member, at) }
    : dealTable(room, [member], at);
  change.table.noteLateness(member.place!.seat, at);
  return [change];
}

/** With a count of 0 there are no teams. */
export function dealTeams(room: Room, count: number, seed: string): void {
  room.teams = count || undefined;
  const members = Random.seeded(seed, 'teams').shuffle(room.members);
  for (const [index, member] of members.entries())
    putInTeam(member, count ? index % count : undefined);
}

export function putInTeam(member: Member, team?: number): void {
  // Asking for a finished match's result settles it, with the team that they had then.
  member.place?.table.resultOf(member.place.seat);
  member.team = team;
}

export function smallestTeam({ teams, members }: Room): number | undefined {
  if (!teams) return undefined;
  const sizes = Array.from(
    { length: teams },
    (_, team) => members.filter((member) => member.team === team).length,
  );
  return sizes.indexOf(Math.min(...sizes));
}
