import { isSprint } from './pace.js';
import { badSetting, given, readNumber, toNumber, type CommonOptions } from './settings.js';
import type { Translator } from './translator.js';
import { WORDING } from './wording.js';

export interface Seat {
  name: string;
  computer: boolean;
}

/** How many seats a game has, and how many it fills when it is not told. */
export interface Seating {
  least: number;
  most: number;
  usual: number;
}

/** The largest count that `namesIn` reads, unless it is told a game's own. */
const USUAL_MOST_SEATS = 4;
export const LONGEST_NAME = 100;

export const playerName = (seat: number, t: Translator) => t(WORDING.player, { number: seat + 1 });
export const computerName = (index: number, t: Translator) =>
  t(WORDING.computer, { number: index + 1 });

/** The first of `seats` after `turn`, going round the table. */
export const nextSeat = (seats: number[], turn: number | null): number | undefined =>
  seats.find((seat) => seat > (turn ?? -1)) ?? seats[0];

/** The names that a list, a count or a text with commas stands for; none if it stands for none. */
export function namesIn(players: unknown, t: Translator, most = USUAL_MOST_SEATS): string[] {
  if (Array.isArray(players)) {
    const allText = players.every((name) => typeof name === 'string');
    return allText ? players.map((name, seat) => name.trim() || playerName(seat, t)) : [];
  }
  const count = toNumber(players);
  if (Number.isInteger(count) && count <= most) {
    return Array.from({ length: count }, (_, seat) => playerName(seat, t));
  }
  if (typeof players !== 'string' || !Number.isNaN(count)) return [];
  return players.split(/[,，،]/).flatMap((name) => name.trim() || []);
}

/** People sit first, then computers, who also make up the least number. */
export function readSeats(
  options: CommonOptions,
  { least, most: max, usual }: Seating,
  t: Translator,
): Seat[] {
  const wantsComputers = toNumber(given(options, 'computers')) > 0;
  const named = given(options, 'players');
  // Unless it is told otherwise, a sprint is one pupil with a computer to race.
  const isLoneSprint = named === undefined && isSprint(options);
  const players = named ?? (wantsComputers || isLoneSprint ? 1 : usual);
  const names = namesIn(players, t, max);
  if (names.length < 1 || names.length > max) {
    throw badSetting('players', players, WORDING.players.with({ max }));
  }
  const tooLong = names.find((name) => name.length > LONGEST_NAME);
  if (tooLong) throw badSetting('players', tooLong, WORDING.names.with({ max: LONGEST_NAME }));

  const free = max - names.length;
  const min = Math.max(0, least - names.length);
  const accepts = WORDING.computers.with({ min, free, least, max });
  const computers = readNumber(options, 'computers', { min, max: free, whole: true, accepts });
  return [
    ...names.map((name) => ({ name, computer: false })),
    ...Array.from({ length: computers ?? (isLoneSprint ? 1 : min) }, (_, index) => ({
      name: computerName(index, t),
      computer: true,
    })),
  ];
}
