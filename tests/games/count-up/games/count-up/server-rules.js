import { game, passTurn } from './rules.js';

export const serverRules = {
  game,
  actingMs: () => 0,
  view: game.view,
  skip(state) {
    passTurn(state);
    return [];
  },
  handOver: () => [],
  takeBack() {},
  allowTime() {},
  scorecard: ({ added, target }, seat) => ({
    progress: added[seat] / target,
    merit: [added[seat]],
    figures: {},
  }),
};
