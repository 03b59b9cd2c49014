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
  scorecard: ({ added, goal }, seat) => ({
    progress: added[seat] / goal,
    merit: [added[seat]],
    figures: {},
  }),
};
