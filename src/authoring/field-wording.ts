import { wording } from '../engine/phrase.js';
import type { FieldWording } from '../games/definition.js';

/** The fields that every game shares. A game's own are in its `form`. */
export const FIELDS = wording<Record<string, FieldWording>>('fields', {
  players: {
    label: 'Players',
    hint: 'A number, or names with commas between.',
    placeholder: 'They enter their names',
    graded: { hint: 'The learner sits first, and only they are graded.', placeholder: '1' },
  },
  computers: {
    label: 'Computer players',
    placeholder: '0',
    sprint: { hint: 'A pupil alone gets one, unless players are given.', placeholder: '' },
  },
  minutes: {
    label: 'Time limit in minutes',
    placeholder: 'None',
    sprint: {
      hint: 'Left blank, a pupil alone plays until they reach their goal.',
      placeholder: '10',
    },
  },
  goal: { label: 'Goal', hint: 'So many right answers earn full marks.', placeholder: 'None' },
  adapt: { label: 'Questions follow each pupil' },
  'min-questions': {
    label: 'Fewest questions',
    hint: 'A final round asks any that are left.',
    placeholder: '0',
    sprint: { hint: 'With no goal, accuracy is out of at least this many.', placeholder: '10' },
  },
  'time-scale': {
    label: 'Question time, ×',
    hint: '2 gives everyone twice as long.',
    placeholder: '1',
    sprint: { label: 'Waiting time, ×', hint: '0.5 halves the wait after a wrong answer.' },
  },
  lang: {
    label: 'Language',
    options: { usual: 'As this page', en: 'English', es: 'Español' },
  },
  seed: { label: 'Seed', hint: 'Any word. Everyone then gets the same game.' },
  autostart: { label: 'Skip the set-up screen' },
  muted: { label: 'Start with the sound off' },
  'pass-mark': { label: 'Pass mark in percent', placeholder: 'None' },
  attempt: {
    label: 'The game that counts',
    options: { usual: 'The best', first: 'The first', last: 'The last' },
  },
  'max-games': {
    label: 'Games allowed',
    hint: 'With 1, there is no Play again.',
    placeholder: 'No limit',
  },
  'extra-time': {
    label: 'Pupils’ own extra time',
    options: { usual: 'Allowed', off: 'Off' },
  },
});
