import type { Random } from '../random.js';
import { ambushFrom, wateringPlace } from './forced-moves.js';
import { passTurn } from './order.js';
import { OUTCOMES, RATIONS, SETBACKS, type Outcome } from './outcomes.js';
import { moverOf, type EscapeHappening, type Field, type State, type Survivor } from './state.js';

export function holds(survivor: Survivor, outcome: Outcome): boolean {
  const { horse, weapon, food, water, gear } = survivor;
  const held: Partial<Record<Outcome, unknown>> = { horse, weapon, food, water };
  return !!held[outcome] || gear.some((each) => each === outcome);
}

/** Applies an outcome to the mover, and says whether it had any effect, and whom it ambushes. */
export function applyOutcome(field: Field, outcome: Outcome): { works: boolean; rival?: number } {
  const mover = moverOf(field);
  if (holds(mover, outcome)) return { works: false };
  switch (outcome) {
    case 'horse':
    case 'weapon':
      mover[outcome] = true;
      break;
    case 'skis':
    case 'map':
    case 'raft':
      mover.gear.push(outcome);
      break;
    case 'food':
    case 'water':
      mover[outcome] = RATIONS.turns;
      break;
    case 'ankle':
    case 'no-sleep':
    case 'storm':
      mover.misses++;
      break;
    case 'dehydrated': {
      const from = mover.at;
      mover.at = wateringPlace(field, from) ?? from;
      return { works: mover.at !== from };
    }
    case 'ambush': {
      const ambush = ambushFrom(field, mover.at);
      if (ambush) mover.at = ambush.to;
      return { works: !!ambush, rival: ambush?.rival };
    }
  }
  return { works: true };
}

export function drawChance(state: State, random: Random): EscapeHappening[] {
  const isEarned = state.phase.is === 'chance' && state.phase.earned;
  const drawn = random.pick(OUTCOMES.filter((each) => !isEarned || !SETBACKS.includes(each)));
  const outcome = OUTCOMES.indexOf(drawn) + 1;
  const player = state.turn;
  const from = moverOf(state).at;
  state.mayDraw = false;
  const { works, rival } = applyOutcome(state, drawn);
  if (rival !== undefined) state.phase = { is: 'ambush', rival };
  const to = moverOf(state).at;
  return [
    { type: 'chance', player, outcome, works },
    ...(to === from ? [] : [{ type: 'forced-move', player, from, to } as const]),
    ...(state.phase.is === 'ambush' ? [] : passTurn(state)),
  ];
}
