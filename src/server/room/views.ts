// What each device is told of its room. A view names what may be seen, and is never the room with
// secrets removed.
import { readMinQuestions } from '../../engine/questions/timing.js';
import type {
  Overview,
  Person,
  PupilOverview,
  RoomView,
  SprintOverview,
} from '../../protocol/messages.js';
import { summariseMissed } from './missed.js';
import { hasPlayed, NO_RESULT, type Member, type Room } from './room.js';
import type { Table } from './table.js';

/** What a running server knows about a room, and its entries do not. */
export interface LiveStatus {
  isAway(member: Member): boolean;
  /** The seat that has kept the table waiting too long. */
  idleSeatOf?(table: Table): number | undefined;
  address?: string;
}

/** Who runs a friends' table: its opener or, while they are away, the first player who is not. */
export function hostOf(room: Room, { isAway }: LiveStatus): Member | undefined {
  const opener = room.isClass ? undefined : room.byKey.get(room.hostKey);
  if (!opener || !isAway(opener)) return opener;
  return room.members.find((member) => !isAway(member)) ?? opener;
}

export const isIdle = ({ place }: Member, status: LiveStatus) =>
  !!place && status.idleSeatOf?.(place.table) === place.seat;

function personOf(member: Member, { isAway }: LiveStatus): Person {
  const { id, name, place } = member;
  const isReplaced = !!place?.table.isReplaced(place.seat);
  const isDone = !!place?.table.isDone(place.seat);
  return { id, name, isAway: isAway(member), seat: place?.seat, isReplaced, isDone };
}

function summaryOf(room: Room, { address }: LiveStatus) {
  const { code, created, starts, playing } = room;
  return {
    code,
    game: created.game,
    kind: created.kind,
    isSprint: room.sprint && true,
    ofClass: created.ofClass && {
      id: created.ofClass.id,
      isHomework: room.isHomework,
      isActivity: created.ofClass.activity ? true : undefined,
    },
    starts,
    isUnderWay: !!playing.length,
    address,
  };
}

/** A pupil's own screen ranks only their table, so the end of a sprint says where they came in all. */
function classPlaces(room: Room): (member: Member) => RoomView['classPlace'] {
  if (!room.isClassSprint || room.tables.size < 2 || room.playing.length) return () => undefined;
  const pointsOf = (member: Member) => room.resultOf(member).points ?? 0;
  const all = room.members.filter(({ place }) => place).map(pointsOf);
  return (member) => {
    const own = pointsOf(member);
    const ahead = all.filter((points) => points > own).length;
    return member.place && { place: ahead + 1, count: all.length };
  };
}

/** Gives each member's view. What they share is worked out once. */
export function roomViews(room: Room, status: LiveStatus): (member: Member) => RoomView {
  const summary = summaryOf(room, status);
  const host = hostOf(room, status)?.id;
  const classPlaceOf = classPlaces(room);
  const ownView = (member: Member) => {
    const { id, team } = member;
    return { ...summary, you: id, host, team, classPlace: classPlaceOf(member) };
  };
  // Nobody there waits for anyone, and a list of sixty would be sent again at each coming and going.
  if (room.isOnOneTrack)
    return (member) => ({ ...ownView(member), people: [personOf(member, status)] });
  // Between games, people are listed with those whom they will sit with next.
  const tableOf = ({ place, group }: Member) => (summary.isUnderWay && place ? place.table : group);
  const tables = new Map<Table | number, Person[]>();
  for (const member of room.members) {
    const people = tables.get(tableOf(member)) ?? [];
    tables.set(tableOf(member), [...people, personOf(member, status)]);
  }
  return (member) => ({ ...ownView(member), people: tables.get(tableOf(member))! });
}

function sprintOverviewOf(room: Room, at: number): SprintOverview & { minQuestions: number } {
  const { isOnOneTrack } = room;
  const sprint = room.sprint!;
  const inClass = { table: 0, now: 0 };
  const options = { ...room.optionsFor(1), inClass };
  const { goal, limitMs, minQuestions } = sprint.readRules(options);
  const [first] = room.tables.values();
  const [playing] = room.playing;
  return {
    goal,
    minQuestions: goal ? 0 : minQuestions,
    isOnOneTrack,
    layout: isOnOneTrack ? first?.match.read(sprint.layoutOf) : undefined,
    leftMs: playing && Math.max(0, limitMs! - playing.clockAt(at)),
    missed: summariseMissed(room),
  };
}

/** The teacher's view of a class. `at` is the time on the service's clock. */
export function overviewOf(room: Room, status: LiveStatus, at = room.at): Overview {
  const tables = [...room.tables.values()];
  const pupilOf = (member: Member): PupilOverview => {
    const { place, group, team, extraTime, out } = member;
    const person = personOf(member, status);
    const { score, ...result } = room.resultOf(member);
    const earlier = Array.from(
      { length: room.rounds - 1 },
      (_, round) => member.earlier[round] ?? NO_RESULT,
    );
    return {
      ...person,
      ...result,
      group,
      team,
      concern: person.isAway ? undefined : place?.table.concernOf(place.seat, at),
      extraTime,
      earlier,
      scores: room.rounds ? [...earlier.map((each) => each.score), score] : [],
      isAwaited: !room.sprint && !!place?.table.awaited.includes(place.seat),
      isIdle: isIdle(member, status),
      hasLeft: !!out,
      hasAbandonedSeat: place ? place.table.isAbandoned(place.seat) : person.isAway,
    };
  };
  // Someone who walks out keeps their results.
  const isListed = (member: Member) => !member.out || (member.out === 'left' && hasPlayed(member));
  const { options, title, openedAt, deletedAt } = room.created;
  const { questions } = room.definition.features;
  const hasQuestions = questions === 'always' || (questions === 'optional' && !!room.own);
  const { size, rounds: round, isPaused, isLocked, games, teams } = room;
  const sprint = room.sprint && sprintOverviewOf(room, at);
  return {
    ...summaryOf(room, status),
    size,
    round,
    isPaused,
    isLocked,
    deletedAt,
    mostAtTable: room.definition.seating.most,
    title,
    openedAt,
    sprint,
    games,
    teams,
    isNextGameReady: !!round && !room.round,
    hidesNames: !!room.hidesNames,
    minQuestions: sprint?.minQuestions ?? (hasQuestions ? readMinQuestions(options) : 0),
    // In a sprint all that it does is to lower a goal.
    hasExtraTime: sprint
      ? !!sprint.goal
      : hasQuestions || !!room.serverRules.hasExtraTime?.(options, size),
    pupils: [...room.everyone.values()].filter(isListed).map(pupilOf),
    areOver: tables.map(({ match }) => match.over),
  };
}
