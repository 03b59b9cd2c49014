import { wording } from '../engine/phrase.js';

/** These must fit an LCD of two lines of sixteen ASCII characters. */
export const KIT = wording('kit', {
  noGame: 'No game here',
  start: 'Green: start',
  resume: 'Green: resume',
  paused: 'Paused',
  wins: '{name} wins!',
  over: 'Game over',
  seat: 'P{number}',
  wait: 'Wait',
  useScreen: 'Use the screen',
  ask: 'Green: question',
  continue: 'Green: continue',
  answer: 'Answer on screen',
  secondsLeft: '{seconds} s left',
  verdicts: ['Not quite', 'Right!'],
  lcd: 'LCD',
});

export const SPRINT_KIT = wording('sprintKit', {
  standing: '{where} x{streak} #{place}',
  wait: 'Not quite: {seconds} s',
  trueOrFalse: 'G:true  R:false',
});
