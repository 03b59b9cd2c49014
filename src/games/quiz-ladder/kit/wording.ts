import { wording } from '../../../engine/phrase.js';

export const QUIZ_KIT = wording('quizKit', {
  at: '{name} on {square}',
  dice: '{name} {sum}',
  roll: 'Green/RESET:roll',
  move: 'Green: move',
  pick: 'Green: my turn',
  nobody: 'Whose turn?',
  squares: { ladder: 'A ladder!', snake: 'A snake!', mine: 'A mine!', none: 'Final round' },
  square: 'Sq {square}',
});
