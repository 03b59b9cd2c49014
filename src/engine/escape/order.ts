import type { Random } from '../random.js';
import { moverOf, type EscapeHappening, type State } from './state.js';

const FACES = 6;

/** Those tied for highest roll again. */
export function rollForOrder(seats: number, random: Random) {
  const opening: State['opening'] = [];
  let rolling = [...Array(seats).keys()];
  while (rolling.length > 1) {
    const round = Array.from({ length: seats }, (_, seat) =>
      rolling.includes(seat) ? random.int(1, FACES) : null,
    );
    opening.push(round);
    rolling = rolling.filter((seat) => round[seat] === Math.max(...round.map(Number)));
  }
  return { opening, turn: rolling[0]! };
}

export function passTurn(state: State): EscapeHappening[] {
  const missed: EscapeHappening[] = [];
  state.phase = { is: 'roll' };
  state.mayDraw = false;
  for (;;) {
    state.turn = (state.turn + 1) % state.seats.length;
    const player = state.turn;
    if (!moverOf(state).misses) return [...missed, { type: 'turn', player }];
    moverOf(state).misses--;
    missed.push({ type: 'miss', player });
  }
}
