import { wording } from '../../../engine/phrase.js';

export const ENDING = wording('tileEnding', {
  parKinds: ['best found', 'fewest possible'],
  least: 'Least moves: {moves}. Par: {par}.',
  hints: '{hints} {hints|one:hint|other:hints}',
  replay: 'Replay',
  stop: 'Stop',
  position: 'Move',
  step: 'Move {step}.',
  stepOf: '{name}: {tile} {way|down|left|up|right}.',
  withheld:
    'Par is {par}. Its moves are not shown, as the same deal is used for every graded game.',
  watching: 'Once its solution has been shown, this deal sets no more high scores.',
  challenge: 'Challenge a friend',
  link: 'Link to this deal',
});
