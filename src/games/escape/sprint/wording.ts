import { wording } from '../../../engine/phrase.js';

export const ESCAPE_SPRINT = wording('escapeSprint', {
  howToPlay: [
    'A right answer earns a roll. Pick a lit square, or press Enter for the one nearest to safety.',
    'A green chance spot turns over a card. Stop beside a rival, and you may call a battle.',
    'Reach a cabin to count an escape, and start again. Whoever has gone furthest wins.',
  ],
  stakes: 'Get it right to roll. {steps} to go',
  stakesMissing: 'You have a turn to miss, so this one earns no roll',
  pick: 'Pick a square, up to {steps} away.',
  challenge: 'A rival is beside you. Do you want a battle?',
  boxedIn: 'No square is free.',
  best: 'Go towards safety',
  roll: 'You may move {steps}.',
  miss: 'That was your missed turn.',
  chance: '{title}. {effect}.',
  noEffect: '{title}, but it changes nothing.',
  battle: '{winner} beats {loser}, {high} to {low}, for {steps} more steps.',
  loses: { narrow: '{loser} misses a roll.', decisive: '{loser} goes back to START.' },
  attacked: '{name} attacks!',
  escaped: 'Escaped!',
});
