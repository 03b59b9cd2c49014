import type { Prediction } from '../prediction.js';
import { logged } from './log.js';
import type { Escape } from './rules.js';

export const prediction: Prediction<Escape> = {
  complete(view, { map, log }, happenings) {
    const whole = { ...view, map, log };
    logged(whole, happenings);
    return whole;
  },
};
