// A released room is a log of requests, with no verdicts. It is played out once more, under the
// rules that it was written by, and what comes of that is stored as fact.
import { progressOf, type SavedRoom, type SavedTable } from '../room/checkpoint.js';
import { ROOM_FORMAT } from '../room/entries.js';
import type { StoredAnswer, StoredResult, WholeRoom } from '../store/store.js';
import { SERVER } from '../wording.js';
import { apply, Refusal, Room, type LoggedTable } from './log-rules.js';

const LAST_LOG_FORMAT = 2;

/** Gives every table that the room has had, with the round that it played. */
function playOut(room: Room, lines: string[]): Map<LoggedTable, number> {
  const rounds = new Map<LoggedTable, number>();
  for (const line of lines) {
    try {
      for (const { table } of apply(room, JSON.parse(line))) rounds.set(table, room.rounds - 1);
    } catch (error) {
      // Of two moves that raced, both are in the log, and the second never counted.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return rounds;
}

function answersAt({ members, match }: LoggedTable, round: number): StoredAnswer[] {
  return members.flatMap(({ id: member }, seat) =>
    match.marksOf(seat).map((mark, number) => ({ round, member, number, answeredAt: null, mark })),
  );
}

function resultsIn(room: Room): StoredResult[] {
  return room.everyone.flatMap((member) =>
    Array.from({ length: room.rounds }, (_, round) => {
      const result = round === room.rounds - 1 ? room.resultOf(member) : member.earlier[round];
      return result?.table === undefined ? [] : [{ round, member: member.id, result }];
    }).flat(),
  );
}

function saveRoom(room: Room): SavedRoom {
  const { everyone } = room;
  const members = everyone.map(({ id, key, name, group, extraTime, process, out }) => {
    return { id, key, name, group, extraTime, process, out };
  });
  return { ...progressOf(room), joined: everyone.length, members };
}

function saveTable(table: LoggedTable): SavedTable {
  const { matchId, origin, pausedAt, computerDue } = table;
  const seats = table.moves.map((moves, seat) => {
    const result = table.resultsAtHandOver.get(seat);
    return {
      moves,
      isVacated: table.vacated.has(seat),
      handOver: result && { result, work: table.workAtHandOver.get(seat) },
      waitingSince: table.waitingSince.get(seat),
    };
  });
  const members = table.members.map(({ id }) => id);
  return { matchId, members, match: table.match.save(), origin, pausedAt, computerDue, seats };
}

export async function convertLog([first, ...lines]: string[]): Promise<WholeRoom> {
  const logged = JSON.parse(first!);
  if (!(logged.format <= LAST_LOG_FORMAT)) throw new Error(SERVER.newer);
  const room = await Room.from('', logged);
  const rounds = playOut(room, lines);
  const { bank, ...created } = logged;
  const tables = [...room.tables.values()].map((table) => ({
    number: table.number,
    state: JSON.stringify(saveTable(table)),
  }));
  const state = JSON.stringify(saveRoom(room));
  return {
    opening: { created: { ...created, format: ROOM_FORMAT }, bank },
    contents: {
      commits: [{ version: 1, entries: '[]', hasCheckpoint: true }],
      checkpoint: { version: 1, round: room.rounds - 1, state, tables },
      answers: [...rounds].flatMap(([table, round]) => answersAt(table, round)),
      results: resultsIn(room),
    },
  };
}
