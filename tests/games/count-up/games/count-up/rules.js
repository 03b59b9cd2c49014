import { filterByAudience } from '../../engine/happenings.js';
import { rankPlayers } from '../../engine/standings.js';
import { readSettings } from './settings.js';

export function passTurn(state) {
  state.turn = (state.turn + 1) % state.seats.length;
}

export const countOf = ({ added }) => added[0] + added[1];

export const game = {
  tag: 'count-up',
  setUp: (options, seed, t) => ({
    ...readSettings(options, t),
    ending: null,
    turn: 0,
    added: [0, 0],
  }),
  actions: ({ turn }) => [{ type: 'add', player: turn }],
  apply(state, { player, amount }) {
    state.added[player] += amount === 2 ? 2 : 1;
    if (countOf(state) >= state.target) state.ending = 'won';
    else passTurn(state);
    return [{ type: 'added', player }];
  },
  deadline: () => null,
  expire: () => [],
  quit: () => [],
  computerAction: ({ seats, turn }) =>
    seats[turn].computer ? { type: 'add', player: turn, amount: 1 } : null,
  view: (state) => ({ count: countOf(state), target: state.target }),
  happeningsFor: filterByAudience({ added: 'everyone' }),
  standings({ seats, added, ending, turn }) {
    const merits = added.map((points, seat) => {
      const merit = ending === 'won' && seat === turn ? 1 : 0;
      return { merit, points, score: merit };
    });
    return rankPlayers(seats, merits);
  },
  review: ({ seats }) => seats.map(() => ({ topics: [], missed: [] })),
};

export const rules = { createGame: () => game };
