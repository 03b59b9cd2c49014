import { wording } from '../../engine/phrase.js';

export const DESIGNER = wording('designer', {
  games: { 'escape-board': 'A race through a winter forest.' },
});

export const SIZES = wording('classSizes', {
  alone: { 'escape-board': 'Each against a computer' },
});

export const FIELDS = wording('fields', {
  map: {
    label: 'Map',
    options: { usual: 'Players choose', standard: 'Standard', short: 'Short', random: 'Random' },
  },
});

export const OWN_LAYOUT = wording('ownLayout', {
  map: {
    option: 'My own',
    label: 'Your map',
    hint: 'S start, V cabin, ? chance spot, M mountain, F forest, L lake, R river, and . for snow.',
  },
});

export const QUESTIONS = wording('questionList', {
  optional:
    'Escape needs no questions. If you add some, each chance spot asks one, and they decide the score.',
});
