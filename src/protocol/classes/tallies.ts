import type { Tally } from './reports.js';

export const sumOf = (tallies: Tally[]): Tally => ({
  right: tallies.reduce((sum, { right }) => sum + right, 0),
  asked: tallies.reduce((sum, { asked }) => sum + asked, 0),
});

export const missesOf = ({ right, asked }: Tally) => asked - right;

/** From 0 to 1. */
export const shareRight = ({ right, asked }: Tally) => right / asked;
