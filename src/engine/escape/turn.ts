import type { Random } from '../random.js';
import { endRace } from './asking.js';
import { fight, rivalsBeside, SPOILS } from './battle.js';
import { terrainAt } from './map.js';
import { passTurn } from './order.js';
import { RATIONS, ROLL } from './outcomes.js';
import { pathsFrom } from './routes.js';
import {
  actorOf,
  isFree,
  moverOf,
  type EscapeHappening,
  type Field,
  type State,
  type Survivor,
} from './state.js';

/** Where a seat may stop within so many steps, with the path to each. */
export function freePaths(field: Field, seat: number, steps: number): Map<number, number[]> {
  const { at, gear } = field.survivors[seat]!;
  return new Map([...pathsFrom(field.map, at, steps, gear)].filter(([to]) => isFree(field, to)));
}

/** The same for the player who is to move. */
export const movesOpen = (state: State): Map<number, number[]> =>
  'steps' in state.phase ? freePaths(state, actorOf(state), state.phase.steps) : new Map();

/** Food and water replace the roll, so a horse waits for the next real one. */
export function stepsDue(
  mover: Survivor,
  player: number,
  random: Random,
): Extract<EscapeHappening, { steps: number }> {
  const rations = (['food', 'water'] as const).filter((ration) => mover[ration]);
  for (const ration of rations) mover[ration]--;
  const [ration] = rations;
  if (ration) return { type: 'rations', player, ration, steps: RATIONS.steps[ration] };
  const value = random.int(...ROLL);
  const steps = mover.horse ? 2 * value : value;
  mover.horse = false;
  return { type: 'roll', player, value, steps };
}

export function roll(state: State, random: Random): EscapeHappening[] {
  const rolled = stepsDue(moverOf(state), state.turn, random);
  state.phase = { is: 'move', steps: rolled.steps };
  if (movesOpen(state).size) return [rolled];
  return [rolled, { type: 'stay', player: state.turn }, ...offerBattle(state)];
}

function offerBattle(state: State): EscapeHappening[] {
  const rivals = rivalsBeside(state, state.turn, moverOf(state).at);
  if (!rivals.length) return offerChance(state);
  state.phase = { is: 'challenge', asking: [state.turn, ...rivals] };
  return [];
}

function offerChance(state: State): EscapeHappening[] {
  if (!state.mayDraw || terrainAt(state.map, moverOf(state).at) !== 'chance')
    return passTurn(state);
  state.phase = { is: state.quiz ? 'ask' : 'chance' };
  return [];
}

/** A winner's steps can win the game, but start no battle. */
export function move(state: State, to: number): EscapeHappening[] {
  const player = actorOf(state);
  const survivor = state.survivors[player]!;
  const moved = {
    type: 'move',
    player,
    from: survivor.at,
    path: movesOpen(state).get(to)!,
  } as const;
  survivor.at = to;
  if (terrainAt(state.map, to) === 'victory') {
    return [moved, { type: 'escape', player }, ...endRace(state, 'won')];
  }
  if (state.phase.is === 'spoils') return [moved, ...offerChance(state)];
  state.mayDraw = true;
  return [moved, ...offerBattle(state)];
}

export function battle(state: State, rival: number, random: Random): EscapeHappening[] {
  const fought = fight(state, rival, random);
  const { winner, margin } = fought;
  state.phase = { is: 'spoils', winner, steps: SPOILS[margin].winnerSteps };
  return [fought];
}

export const stay = (state: State): EscapeHappening[] => [
  { type: 'stay', player: actorOf(state) },
  ...offerChance(state),
];

export function decline(state: State): EscapeHappening[] {
  const [player, ...asking] = 'asking' in state.phase ? state.phase.asking : [];
  state.phase = { is: 'challenge', asking };
  return [{ type: 'decline', player: player! }, ...(asking.length ? [] : offerChance(state))];
}
