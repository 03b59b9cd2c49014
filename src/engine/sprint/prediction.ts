import type { Prediction } from '../prediction.js';
import type { Sprint } from './rules.js';
import { rankRunners } from './view.js';

/** A server sends no standings in a sprint, as one move can change them all. */
export const sprintPrediction: Prediction<Sprint> = {
  standingsOf({ runners, own: [own] }) {
    const all = rankRunners(runners, (seat) => (seat === own?.player ? own.score : null));
    return all.filter(({ player }) => !runners[player]!.isOut);
  },
};
