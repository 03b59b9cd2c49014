// Escape in a sprint: a right answer earns a roll. Everyone moves at once, so nothing that one
// survivor does may wait for another.
import type { Random } from '../random.js';
import { given } from '../settings.js';
import { pointsFor, type Track } from '../sprint/track.js';
import { fight, rivalsBeside, SPOILS } from './battle.js';
import { applyOutcome } from './chance.js';
import { chooseAction } from './computer.js';
import { placeOf, squareAt, START, terrainAt, type EscapeMap } from './map.js';
import { OUTCOMES } from './outcomes.js';
import { readMap } from './read-map.js';
import { stepsLeft } from './routes.js';
import { SEATING, type EscapeOptions } from './settings.js';
import {
  newSurvivor,
  type Battle,
  type EscapeAction,
  type EscapeHappening,
  type Field,
  type Survivor,
} from './state.js';
import { freePaths, stepsDue } from './turn.js';

/** What everyone may see of a survivor. */
export interface SprintSurvivor extends Survivor {
  escapes: number;
  /** The squares that it went through in its last change of place, from where it was. */
  trail: number[];
}

/** What a seat has earned, and is yet to use. */
interface Earnings {
  roll: number;
  /** The steps won in battles, which are added to the next move. */
  spoils: number;
  /** They have stopped beside a rival, and are to say whether they want a battle. */
  mayBattle: boolean;
}

interface State {
  map: EscapeMap;
  survivors: SprintSurvivor[];
  earnings: Earnings[];
}

type Kept = 'roll' | 'rations' | 'move' | 'forced-move' | 'chance';

export type EscapeTrackHappening =
  | Extract<EscapeHappening, { type: Kept }>
  | (Battle & { player: number })
  | { type: 'miss' | 'stay' | 'decline' | 'escape'; player: number };

type Happenings = EscapeTrackHappening[];

export interface EscapeTrack {
  options: EscapeOptions;
  state: State;
  action: EscapeAction;
  happening: EscapeTrackHappening;
  view: Pick<State, 'map' | 'survivors'>;
  /** `steps` is 0 unless they have a square to pick. */
  ownView: { steps: number; spoils: number };
}

/** At most this many missed turns are ever owed. */
const MOST_MISSES = 1;

const fieldOf = ({ map, survivors }: State, turn: number): Field => ({ map, survivors, turn });

function stepsOf({ earnings }: State, seat: number): number {
  const { roll, spoils } = earnings[seat]!;
  return roll && roll + spoils;
}

function reward(state: State, player: number, random: Random): Happenings {
  const survivor = state.survivors[player]!;
  if (survivor.misses) {
    survivor.misses = 0;
    return [{ type: 'miss', player }];
  }
  const rolled = stepsDue(survivor, player, random);
  state.earnings[player]!.roll = rolled.steps;
  return [rolled];
}

function moves(state: State, player: number): EscapeAction[] {
  const { map, survivors, earnings } = state;
  const field = fieldOf(state, player);
  if (earnings[player]!.mayBattle) {
    const rivals = rivalsBeside(field, player, survivors[player]!.at);
    return [
      ...rivals.map((rival) => ({ type: 'battle', rival, player }) as const),
      { type: 'decline', player },
    ];
  }
  const steps = stepsOf(state, player);
  if (!steps) return [];
  const squares = [...freePaths(field, player, steps).keys()];
  if (!squares.length) return [{ type: 'stay', player }];
  return squares.map((to) => ({ type: 'move', to: placeOf(map, to), player }));
}

/** It is settled at once. The rival keeps their question, and any roll that they have earned. */
function battle(state: State, player: number, rival: number, random: Random): Happenings {
  const { survivors, earnings } = state;
  const before = survivors.map(({ at }) => at);
  const fought = fight(fieldOf(state, player), rival, random);
  earnings[fought.winner]!.spoils += SPOILS[fought.margin].winnerSteps;
  survivors[rival]!.isShielded = true;
  for (const seat of fought.players) {
    const survivor = survivors[seat]!;
    survivor.misses = Math.min(survivor.misses, MOST_MISSES);
    if (survivor.at !== before[seat]) survivor.trail = [before[seat]!, survivor.at];
  }
  return [{ ...fought, player }];
}

function drawIfOnChance(state: State, player: number, random: Random): Happenings {
  const survivor = state.survivors[player]!;
  const from = survivor.at;
  if (terrainAt(state.map, from) !== 'chance') return [];
  const drawn = random.pick(OUTCOMES);
  const { works, rival } = applyOutcome(fieldOf(state, player), drawn);
  survivor.misses = Math.min(survivor.misses, MOST_MISSES);
  const happenings: Happenings = [
    { type: 'chance', player, outcome: OUTCOMES.indexOf(drawn) + 1, works },
  ];
  if (survivor.at !== from) {
    survivor.trail = [...survivor.trail, survivor.at];
    happenings.push({ type: 'forced-move', player, from, to: survivor.at });
  }
  return rival === undefined
    ? happenings
    : [...happenings, ...battle(state, player, rival, random)];
}

function move(state: State, player: number, to: number, random: Random): Happenings {
  const field = fieldOf(state, player);
  const survivor = state.survivors[player]!;
  const from = survivor.at;
  const path = freePaths(field, player, stepsOf(state, player)).get(to)!;
  const moved = { type: 'move', player, from, path } as const;
  const earnings = { roll: 0, spoils: 0, mayBattle: false };
  state.earnings[player] = earnings;
  if (terrainAt(state.map, to) === 'victory') {
    const escapes = survivor.escapes + 1;
    state.survivors[player] = { ...newSurvivor(), escapes, trail: [from, ...path, START] };
    return [moved, { type: 'escape', player }];
  }
  Object.assign(survivor, { at: to, trail: [from, ...path], isShielded: false });
  earnings.mayBattle = rivalsBeside(field, player, to).length > 0;
  return earnings.mayBattle ? [moved] : [moved, ...drawIfOnChance(state, player, random)];
}

function apply(state: State, action: EscapeAction, random: Random): Happenings {
  const player = action.player!;
  const earnings = state.earnings[player]!;
  if (action.type === 'move') return move(state, player, squareAt(state.map, action.to), random);
  if (action.type === 'stay') {
    earnings.roll = 0;
    return [{ type: 'stay', player }];
  }
  earnings.mayBattle = false;
  const settled: Happenings =
    action.type === 'battle'
      ? battle(state, player, action.rival, random)
      : [{ type: 'decline', player }];
  return [...settled, ...drawIfOnChance(state, player, random)];
}

function computerMove(state: State, seat: number): EscapeAction {
  const phase = { is: 'move', steps: stepsOf(state, seat) } as const;
  return chooseAction({ ...fieldOf(state, seat), phase, mayDraw: true }, moves(state, seat));
}

/** The way is measured with no gear, so gear that shortens it counts as steps gained. */
function points({ map, survivors }: State, seat: number): number {
  const { at, gear, escapes } = survivors[seat]!;
  const way = stepsLeft(map, START, []);
  return pointsFor(escapes, at === START ? 0 : (way - stepsLeft(map, at, gear)) / way);
}

export const escapeTrack: Track<EscapeTrack> = {
  tag: 'escape-board',
  seating: SEATING,
  setUp: (options, seed) => ({
    map: readMap(given(options, 'map'), seed),
    survivors: [],
    earnings: [],
  }),
  addSeat({ survivors, earnings }) {
    survivors.push({ ...newSurvivor(), escapes: 0, trail: [] });
    earnings.push({ roll: 0, spoils: 0, mayBattle: false });
  },
  removeSeat({ survivors }, seat) {
    survivors[seat]!.at = START;
  },
  reward,
  choosing: { moves, apply, computerMove },
  points,
  view: ({ map, survivors }) => ({ map, survivors }),
  ownView: (state, seat) => ({ steps: stepsOf(state, seat), spoils: state.earnings[seat]!.spoils }),
  audiences: {
    miss: 'player',
    roll: 'player',
    rations: 'player',
    move: 'player',
    'forced-move': 'player',
    stay: 'player',
    decline: 'player',
    battle: 'player',
    chance: 'player',
    escape: 'player',
  },
  involves: (happening, seat) => happening.type === 'battle' && happening.players.includes(seat),
};
