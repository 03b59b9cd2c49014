import { wording } from '../../engine/phrase.js';

export const TITLES = wording('titles', { 'quiz-ladder-board': 'Quiz Ladder' });

export const POINTS = wording('points', { 'quiz-ladder-board': 'Square' });

export const QUIZ_LADDER = wording('quiz', {
  tagline: 'Race to 100. Questions decide the ladders, snakes and mines.',
  howToPlay: [
    'Roll the dice, then move your token by the total.',
    'At the foot of a ladder, answer correctly to climb it.',
    'On a snake’s head, answer correctly or slide to its tail.',
    'On a mine, answer correctly or go back to the start.',
    'Give your answer, then press Check before the clock runs out. You get one try.',
    'The first to land exactly on 100 wins; a throw that is too big bounces back. If time runs out, the nearest wins.',
  ],
});

export const BOARD = wording('quizBoard', {
  start: 'START',
  described: 'A board of 100 squares. Ladders: {ladders}. Snakes: {snakes}. Mines: {mines}.',
  jump: '{from} to {to}',
  none: 'none',
});
