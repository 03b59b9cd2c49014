// A short graded game for the test platforms, and what tests of it share.
import { GAME } from './lms.js';
import * as site from './site.js';

/** Every first throw wins the race, and a final round brings the questions up to four. */
const LADDERS = `ladders: ${[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((foot) => `${foot}-100`)}`;

export const quiz = (more = '') =>
  `<quiz-ladder-board autostart seed="lms" min-questions="4" time-scale="10" topics="midpoint" board="${LADDERS}" ${more}></quiz-ladder-board>`;
export const reporter = (more = '') => `<lms-reporter ${more}></lms-reporter>`;

export const says = (frame, pattern) => site.expectText(frame, 'lms-reporter >>> .frame', pattern);
export const again = (frame) => frame.$eval(GAME, (game) => game.start());
