// A room as plain JSON, so that opening it does not mean playing it out from the start.
import type { Checkpoint, StoredResult } from '../store/store.js';
import { Room, type Member, type RoomProgress, type RoomSetup } from './room.js';
import { Table, type TableState } from './table.js';

/** A member's place is saved with their table, and their results are stored apart. */
export interface SavedRoom extends RoomProgress {
  members: Omit<Member, 'place' | 'earlier'>[];
}

export interface SavedTable extends TableState {
  matchId: string;
  /** The members' ids, in seat order. */
  members: number[];
  /** The match, in the engine's own save format. */
  match: string;
}

/** Picks out those fields alone, from a room of today's or from one that was played from a log. */
export function progressOf(room: Omit<RoomProgress, 'joined'>): Omit<RoomProgress, 'joined'> {
  const { round, rounds, starts, hostKey, size, isPaused, isLocked, isClosed, at } = room;
  const { edition, pastGames, teams, hidesNames, correctionCount, corrections } = room;
  const ofClass = { edition, pastGames, teams, hidesNames, correctionCount, corrections };
  return { round, rounds, starts, hostKey, size, isPaused, isLocked, isClosed, at, ...ofClass };
}

function saveRoom(room: Room): SavedRoom {
  const members = [...room.everyone.values()].map(({ place, earlier, ...saved }) => saved);
  return { ...progressOf(room), joined: room.joined, members };
}

function saveTable({ matchId, members, match, state }: Table): SavedTable {
  return { ...state, matchId, members: members.map(({ id }) => id), match: match.save() };
}

/** Of the `changed` tables, those of earlier rounds are left out, as only their results matter. */
export function checkpointOf(room: Room, version: number, changed: Iterable<Table>): Checkpoint {
  const round = room.rounds - 1;
  const tables = [...changed]
    .filter((table) => table.round === round)
    .map((table) => ({ number: table.number, state: JSON.stringify(saveTable(table)) }));
  return { version, round, state: JSON.stringify(saveRoom(room)), tables };
}

/** Makes a room as its checkpoint has it, with no tables as yet. */
export function restoreRoom(setup: RoomSetup, { state }: Checkpoint): Room {
  const { members, ...progress } = JSON.parse(state) as SavedRoom;
  const room = Object.assign(new Room(setup), progress);
  for (const member of members) room.add({ ...member, earlier: [] });
  return room;
}

export function restoreTable(room: Room, { number, state }: Checkpoint['tables'][number]): void {
  const { matchId, members: ids, match, ...tableState } = JSON.parse(state) as SavedTable;
  const members = ids.map((id) => room.everyone.get(id)!);
  const options = room.optionsFor(members.length);
  const setup = { rules: room, options, members, round: room.rounds - 1, number, matchId };
  room.addTable(Table.restore(setup, match, tableState));
}

export function restoreResults(room: Room, results: StoredResult[]): void {
  for (const { round, member: id, result } of results) {
    const member = room.everyone.get(id);
    if (member?.place?.table.round === round)
      member.place.table.keepResult(member.place.seat, result);
    else if (member) member.earlier[round] = result;
  }
}
