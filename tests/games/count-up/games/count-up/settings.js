import { readSeats } from '../../engine/seats.js';
import { readNumber } from '../../engine/settings.js';

export const SEATING = { least: 2, most: 2, usual: 2 };

export const readSettings = (options, t) => ({
  seats: readSeats(options, SEATING, t),
  target: readNumber(options, 'target', { min: 3, max: 30, whole: true }) ?? 10,
});
