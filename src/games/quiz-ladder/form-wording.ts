import { wording } from '../../engine/phrase.js';

export const DESIGNER = wording('designer', {
  games: { 'quiz-ladder-board': 'Snakes and Ladders, decided by questions.' },
});

export const SIZES = wording('classSizes', { alone: { 'quiz-ladder-board': 'Each alone' } });

export const FIELDS = wording('fields', {
  minutes: { inGame: { 'quiz-ladder-board': { placeholder: '20' } } },
  board: { label: 'Board', options: { usual: 'Standard', random: 'Random' } },
  dice: { label: 'Dice', options: { usual: 'Two', 1: 'One' } },
  turns: { label: 'Turns', options: { usual: 'In order', manual: 'Picked from a list' } },
  finish: { label: 'The race ends', options: { usual: 'With a winner', all: 'With every place' } },
});

export const OWN_LAYOUT = wording('ownLayout', {
  board: { option: 'My own', label: 'Your board', hint: 'Squares go from 1 to 100.' },
});
