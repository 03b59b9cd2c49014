// A computer prices everything in steps gained on its rivals, and takes the best.
import { marginOf, rangesFor, rivalsBeside, SPOILS } from './battle.js';
import { holds } from './chance.js';
import { ambushFrom, wateringPlace } from './forced-moves.js';
import { squareAt, START, terrainAt } from './map.js';
import { minBy } from './min-by.js';
import { OUTCOMES, type Outcome } from './outcomes.js';
import { stepsLeft } from './routes.js';
import { actorOf, moverOf, type EscapeAction, type Field, type Pair, type State } from './state.js';

/** What a computer looks at to choose. */
type Situation = Field & Pick<State, 'phase' | 'mayDraw'>;

const STEPS_A_TURN = 3;
const WORTH = { horse: 3, water: 3, food: 6, weapon: 3 };

/** Every draw that decides a battle; all are equally likely. */
export function decidingDraws(weapons: Pair<boolean>): Pair<number>[] {
  const [ones, others] = rangesFor(weapons).map(([from, to]) =>
    Array.from({ length: to - from + 1 }, (_, at) => from + at),
  );
  return ones!.flatMap((one) =>
    others!.flatMap((other): Pair<number>[] => (one === other ? [] : [[one, other]])),
  );
}

/** A move weighs hundreds of battles, and there are only four kinds. */
const drawsByWeapons: Record<string, Pair<number>[]> = {};

function cachedDraws(weapons: Pair<boolean>): Pair<number>[] {
  const key = weapons.join();
  drawsByWeapons[key] ??= decidingDraws(weapons);
  return drawsByWeapons[key];
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * What a battle is worth to a player on that square. What a rival gains or loses is shared among
 * all rivals.
 */
function battleWorth(
  { map, survivors }: Field,
  player: number,
  square: number,
  rival: number,
): number {
  const mine = { ...survivors[player]!, at: square };
  const theirs = survivors[rival]!;
  const share = 1 / (survivors.length - 1);
  const [myStake, theirStake] = [mine, theirs].map(
    ({ at, gear }) => stepsLeft(map, START, gear) - stepsLeft(map, at, gear),
  );
  const weapons: Pair<boolean> = [mine.weapon, theirs.weapon];
  return mean(
    cachedDraws(weapons).map((numbers) => {
      const { winnerSteps, loserMisses, loserRestarts } = SPOILS[marginOf(numbers)];
      const loss = (stake = 0) => (loserRestarts ? stake : loserMisses * STEPS_A_TURN);
      return numbers[0] > numbers[1]
        ? winnerSteps + share * loss(theirStake)
        : -loss(myStake) - share * winnerSteps;
    }),
  );
}

function outcomeWorth(state: Field, square: number, outcome: Outcome): number {
  const mover = moverOf(state);
  const gainTo = (to = square, gear = mover.gear) =>
    stepsLeft(state.map, square, mover.gear) - stepsLeft(state.map, to, gear);
  if (holds(mover, outcome)) return 0;
  switch (outcome) {
    case 'skis':
    case 'map':
    case 'raft':
      return gainTo(square, [...mover.gear, outcome]);
    case 'dehydrated':
      return gainTo(wateringPlace(state, square));
    case 'ambush': {
      const ambush = ambushFrom(state, square);
      return ambush
        ? gainTo(ambush.to) + battleWorth(state, state.turn, ambush.to, ambush.rival)
        : 0;
    }
    default:
      return outcome in WORTH ? WORTH[outcome as keyof typeof WORTH] : -STEPS_A_TURN;
  }
}

function squareWorth(state: Situation, player: number, square: number): number {
  const left = stepsLeft(state.map, square, state.survivors[player]!.gear);
  if (!left) return Infinity;
  const isOwnMove = state.phase.is === 'move';
  const draws =
    terrainAt(state.map, square) === 'chance' &&
    player === state.turn &&
    (isOwnMove || state.mayDraw);
  const chance = draws ? mean(OUTCOMES.map((outcome) => outcomeWorth(state, square, outcome))) : 0;
  // A rival can insist on a battle, so the worst one on offer is the one to expect.
  const rivals = isOwnMove ? rivalsBeside(state, player, square) : [];
  const battles = rivals.map((rival) => battleWorth(state, player, square, rival));
  return chance + (battles.length ? Math.min(...battles) : 0) - left;
}

export function chooseAction(state: Situation, actions: EscapeAction[]): EscapeAction {
  const player = actorOf(state);
  const { at } = state.survivors[player]!;
  const worthOf = (action: EscapeAction) => {
    if (action.type === 'move') return squareWorth(state, player, squareAt(state.map, action.to));
    if (action.type === 'stay') return squareWorth(state, player, at);
    return action.type === 'battle' ? battleWorth(state, player, at, action.rival) : 0;
  };
  return minBy(actions, (action) => -worthOf(action))!;
}
