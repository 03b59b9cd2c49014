import { wording } from '../../engine/phrase.js';

export const COUNT_UP = wording('countUp', {
  title: 'Count Up',
  tagline: 'Be the one who reaches the target.',
  howToPlay: ['Take turns to add 1 or 2 to the count. Whoever reaches the target wins.'],
  points: 'Added',
  alone: 'Each against a computer',
  target: { label: 'Target' },
  count: 'The count is {count} of {target}.',
  add: 'Add {amount}',
});
