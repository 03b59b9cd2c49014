// Works out which nickname is which pupil on the class list. A grade must never go to the wrong child
// by a guess, so only what is certain is matched, and the rest is offered to the teacher.
import { foldText } from './headers.js';
import { idsOf, isId, type Roster } from './roster.js';

export interface Player {
  name: string;
  hasAbandonedSeat?: boolean;
}

/** Who a player is on the class list. */
export interface RosterLink {
  /** Their row in the roster, if it is certain. */
  row?: number;
  /** The rows that could be theirs, likeliest first. */
  candidates: number[];
}

/** How well a nickname fits a listed name. A higher number is a better fit. */
const FIT = { none: 0, possible: 1, givenName: 2, whole: 3 };
/** A shorter start, such as one letter, would fit half of the class. */
const SHORTEST_START = 2;

/** Digits are words of their own, as in `Ana2`, which is what a taken nickname becomes. */
export const wordsOf = (name: string): string[] => foldText(name).match(/\p{L}+|\p{N}+/gu) ?? [];

export const haveSameWords = (one: string[], other: string[]) =>
  one.length > 0 && String([...one].sort()) === String([...other].sort());

function fitOf(typed: string[], listed: string[], knowsGivenName: boolean): number {
  if (haveSameWords(typed, listed)) return FIT.whole;
  const [given, ...rest] = typed;
  const startsAnother = (start: string) => listed.slice(1).some((word) => word.startsWith(start));
  if (knowsGivenName && given && given === listed[0] && rest.every(startsAnother))
    return FIT.givenName;

  const words = typed.filter((word) => /\p{L}/u.test(word));
  const isStart = (word: string) => listed.some((each) => each.startsWith(word));
  const isLong = (word: string) => word.length >= SHORTEST_START;
  // As in `Sam` for Samuel, a family name alone, or a name with a number after it.
  if (words.some(isLong) && words.every(isStart)) return FIT.possible;
  // As in `AnaS`, `Samuel` for Sam, or `Ana again`. A lone initial that disagrees rules a pupil out.
  const extendsName = (word: string) =>
    listed.some((each) => isLong(each) && word.startsWith(each));
  const disagrees = (word: string) => !isLong(word) && !isStart(word);
  return words.some(extendsName) && !words.some(disagrees) ? FIT.possible : FIT.none;
}

/** Gives a link for each player. They must be in the order in which they joined. */
export function matchPlayers(players: Player[], roster: Roster): RosterLink[] {
  const { pupils, skipped, knowsGivenNames } = roster;
  // A line that has no id is still a child whose nickname this could be.
  const names = [...pupils.map(({ name }) => name), ...skipped].map(wordsOf);
  const ids = pupils.map((pupil) =>
    idsOf(roster, pupil)
      .filter(isId)
      .map((id) => id.replace(/^#/, '').toLowerCase()),
  );

  const readings = players.map(({ name }) => {
    const typed = wordsOf(name);
    const fits = names.map((listed, row) =>
      ids[row]?.includes(name.toLowerCase()) ? FIT.whole : fitOf(typed, listed, knowsGivenNames),
    );
    const rows = [...fits.keys()].filter((row) => fits[row]).sort((a, b) => fits[b]! - fits[a]!);
    const fit = fits[rows[0]!] ?? FIT.none;
    // A whole name rules out those who only share a part of it. One word rules out nobody.
    const isFull = fit === FIT.whole && (typed.length > 1 || isId(name));
    const isInitialled = fit === FIT.givenName && typed.length > 1;
    const least = isFull || isInitialled ? fit : FIT.possible;
    return { fit, rows: rows.filter((row) => fits[row]! >= least) };
  });

  const certainRows = readings.map(({ fit, rows }, at) => {
    const [row, rival] = rows;
    if (fit < FIT.givenName || rival !== undefined || row! >= pupils.length) return undefined;
    // Another seat may be the same pupil's. A whole name is doubted only by one that fits nobody else.
    const isRivalSeat = ({ rows: theirs }: { rows: number[] }, other: number) =>
      other !== at && theirs.includes(row!) && (fit < FIT.whole || theirs.length === 1);
    return readings.some(isRivalSeat) ? undefined : row;
  });

  return readings.map(({ rows }, at) => {
    // Whoever abandoned a seat may have come back as any later player who is not accounted for.
    const mayHaveReturned =
      players[at]!.hasAbandonedSeat && certainRows.includes(undefined, at + 1);
    return {
      row: mayHaveReturned ? undefined : certainRows[at],
      candidates: rows.filter((row) => row < pupils.length),
    };
  });
}
