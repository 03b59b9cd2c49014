import { wording } from '../../../engine/phrase.js';

export const LADDER_SPRINT = wording('quizSprint', {
  howToPlay: [
    'A right answer throws the dice. On a ladder, the next right answer climbs it.',
    'On a snake or a mine, get the next one right, or slide back.',
    'Passing 100 finishes a lap, and you carry on. Whoever has gone furthest wins.',
  ],
  where: '{board} You are on square {square} of lap {lap}.',
  stakes: {
    plain: 'Get it right to throw the dice',
    ladder: 'A ladder! Get it right to climb to {to}',
    snake: 'A snake! Miss it and slide to {to}',
    mine: 'A mine! Miss it and go back to {to}',
  },
  walks: '{steps} forward, to {to}.',
  lands: { ladder: 'A ladder!', snake: 'A snake!', mine: 'A mine!' },
  jump: {
    ladder: 'Up the ladder to {to}!',
    snake: 'Down the snake to {to}.',
    mine: 'Back to {to}.',
  },
  stay: { ladder: 'No climb.', snake: 'Safe from the snake.', mine: 'The mine is defused.' },
  climbed: 'Up to {to}!',
  lapDone: '{laps} {laps|one:lap|other:laps} done!',
});
