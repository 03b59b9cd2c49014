import { wording } from '../../engine/phrase.js';

export const COUNT_UP = wording('countUp', {
  title: 'Count Up',
  tagline: 'Be the one who reaches the goal.',
  howToPlay: ['Take turns to add 1 or 2 to the count. Whoever reaches the goal wins.'],
  points: 'Added',
  alone: 'Each against a computer',
  goal: { label: 'Goal' },
  count: 'The count is {count} of {goal}.',
  add: 'Add {amount}',
});
