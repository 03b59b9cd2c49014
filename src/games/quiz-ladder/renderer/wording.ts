import { wording } from '../../../engine/phrase.js';

export const SCREEN = wording('quizStage', {
  turn: 'Turn',
  pickName: 'Pick your name',
  roll: 'Roll dice',
  move: 'Move',
  ask: { ladder: 'Ladder question', snake: 'Snake question', mine: 'Mine question' },
  finalHeading: 'Final round: {number} of {of}',
  atStart: 'Start',
  square: 'Square',
  home: 'Home',
  tally: '{right} of {asked} right',
  stakes: {
    ladder: 'Get it right to climb to {to}',
    snake: 'Miss it and slide to {to}',
    mine: 'Miss it and start again',
  },
});

/** The commentary, which is both shown and read aloud. */
export const NARRATION = wording('quizTold', {
  turn: 'It is {name}’s turn.',
  pick: 'Pick the next player from the Turn list.',
  rolls: '{name} rolls {total}.',
  rollsTwo: '{name} rolls {first} and {second}: that makes {total}.',
  walks: '{name} {bounced|moves|bounces back} to {to}.',
  lands: {
    ladder: 'A ladder! Answer correctly to climb to {to}.',
    snake: 'A snake! Answer correctly, or slide to {to}.',
    mine: 'A mine! Answer correctly, or go back to the start.',
  },
  jump: {
    ladder: '{name} climbs to {to}!',
    snake: '{name} slides down to {to}.',
    mine: '{name} goes back to the start.',
  },
  stay: {
    ladder: '{name} misses the ladder, and stays on {to}.',
    snake: '{name} escapes the snake, and stays on {to}.',
    mine: '{name} defuses the mine, and stays on {to}.',
  },
  finish: '{name} is home {index|first|second|third|fourth}!',
  timeUp: 'Time is up.',
  lastTurn: 'This is the last turn.',
});
