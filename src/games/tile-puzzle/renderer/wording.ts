import { wording } from '../../../engine/phrase.js';

export const SCREEN = wording('tileStage', {
  target: 'Target',
  board: 'Board',
  boardOf: '{name}’s board',
  tiles: {
    A: 'red circle',
    B: 'yellow triangle',
    C: 'green square',
    D: 'blue diamond',
    E: 'purple star',
    F: 'white cross',
    '.': 'gap',
  } as Record<string, string>,
  matches: '{tile}, in place',
  wants: '{tile}, wants {wanted}',
  keys: ['W A S D', 'Arrow keys'],
  keysHelp: '{keys} slide a tile into the gap.',
  moves: 'Moves',
  time: 'Time',
  timeLeft: 'Time left',
  par: 'Par',
  undo: 'Undo',
  hint: 'Hint',
  giveUp: 'Give up',
  reset: 'Reset',
  start: 'Start',
  ready: '{name}’s turn. The timer starts when you do.',
  lookAway: 'No peeking, {name}!',
  outcomes: { solved: 'Solved!', 'gave-up': 'Not finished', 'timed-out': 'Out of time' },
  findingPar: 'Working out par…',
  inPlace: '{count} of {of} in place.',
  challenge: 'Challenge',
  wasShown: 'No high score: this browser has shown hints or a solution for this deal.',
  earlierHints: 'The hints that you took on this deal still count: {hints}.',
});

export const GIVING_UP = wording('tileGivingUp', {
  title: 'Give up, {name}?',
  note: 'You will score 0 for this game.',
  noHighScore: 'You can then see a solution, so this deal will set no more high scores.',
  action: 'Give up',
});

export const RESETTING = wording('tileResetting', {
  title: 'Reset the puzzle?',
  newDeal: 'The moves made so far will be lost, and a new puzzle will be dealt.',
  sameDeal: 'The moves made so far will be lost, and the same deal will start again.',
  action: 'Reset',
});

/** `way` is the gap's, from up round to left; a tile goes the other way. */
export const NARRATION = wording('tileTold', {
  slid: '{tile} {way|down|left|up|right}.',
  pushed: '{count} tiles {way|down|left|up|right}.',
  gap: 'Gap at row {row}, column {column}.',
  hint: 'Hint: slide the {tile} {way|down|left|up|right}.',
  thinking: 'Looking for a hint…',
  turn: 'It is {name}’s turn.',
  start: 'Go!',
  solved: '{name} solved it!',
  'gave-up': '{name} did not finish.',
  'timed-out': '{name} ran out of time.',
});
