import type { Random } from '../random.js';
import { kingsMoves, START } from './map.js';
import { canBeAttacked, type Battle, type Field, type Pair, type Survivor } from './state.js';

type Range = readonly [least: number, most: number];

export const DRAWS = { plain: [1, 10], armed: [5, 15] } as const;

export const DECISIVE_DIFFERENCE = 5;

export const SPOILS = {
  narrow: { winnerSteps: 4, loserMisses: 2, loserRestarts: false },
  decisive: { winnerSteps: 6, loserMisses: 0, loserRestarts: true },
} as const;

/** Two weapons cancel out. */
export const rangesFor = ([one, other]: Pair<boolean>): Pair<Range> => [
  one && !other ? DRAWS.armed : DRAWS.plain,
  other && !one ? DRAWS.armed : DRAWS.plain,
];

export const marginOf = ([one, other]: Pair<number>): Battle['margin'] =>
  Math.abs(one - other) < DECISIVE_DIFFERENCE ? 'narrow' : 'decisive';

/** Ties are drawn again, which keeps an even battle at exactly one in two. */
function drawNumbers(ranges: Pair<Range>, random: Random): Pick<Battle, 'numbers' | 'ties'> {
  for (let ties = 0; ; ties++) {
    const numbers: Pair<number> = [random.int(...ranges[0]), random.int(...ranges[1])];
    if (numbers[0] !== numbers[1]) return { numbers, ties };
  }
}

/** The rivals next to a square who can be attacked from it, in seat order. */
export function rivalsBeside({ map, survivors }: Field, player: number, square: number): number[] {
  if (square === START) return [];
  return survivors.flatMap((rival, seat) =>
    seat !== player && canBeAttacked(rival) && kingsMoves(map, square, rival.at) === 1 ? seat : [],
  );
}

/** Draws the numbers and deals with the loser, and leaves the winner to take their steps. */
export function fight(state: Field, rival: number, random: Random): Battle {
  const players: Pair<number> = [state.turn, rival];
  const fighters = players.map((seat) => state.survivors[seat]!) as Pair<Survivor>;
  const weapons: Pair<boolean> = [fighters[0].weapon, fighters[1].weapon];
  const { numbers, ties } = drawNumbers(rangesFor(weapons), random);
  const moverWins = numbers[0] > numbers[1];
  const winner = moverWins ? state.turn : rival;
  const loser = moverWins ? fighters[1] : fighters[0];
  const margin = marginOf(numbers);
  const { loserMisses, loserRestarts } = SPOILS[margin];

  for (const fighter of fighters) fighter.weapon = false;
  loser.misses += loserMisses;
  if (loserRestarts) loser.at = START;
  return { type: 'battle', players, numbers, weapons, ties, winner, margin };
}
