import { wording } from '../../engine/phrase.js';

export const DESIGNER = wording('designer', {
  games: { 'tile-puzzle': 'Slide tiles, in the fewest moves.' },
});

export const SIZES = wording('classSizes', {
  alone: { 'tile-puzzle': 'Each alone, on the same deal' },
});

const THEY_CHOOSE = 'Players choose';

export const FIELDS = wording('fields', {
  difficulty: {
    label: 'Difficulty',
    options: { usual: THEY_CHOOSE, easy: 'Easy, 5×5', normal: 'Normal, 6×6', hard: 'Hard, 7×7' },
  },
  hints: { label: 'Hints', options: { usual: 'Allowed, at a cost', off: 'None' } },
  mode: {
    label: 'Two players',
    options: { usual: THEY_CHOOSE, turns: 'Take turns', race: 'Race' },
  },
  daily: { label: 'Give everyone the day’s deal' },
  deal: { label: 'One fixed deal', hint: 'The end of a challenge link, after “deal=”.' },
  'par-range': { label: 'Fewest moves needed', hint: 'A range, such as 20-25.' },
});

export const QUESTIONS = wording('questionList', {
  none: 'This game asks no questions. Its score comes from the number of moves.',
});
