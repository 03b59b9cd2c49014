import { wording } from '../engine/phrase.js';

export interface FieldWording {
  label: string;
  hint?: string;
  placeholder?: string;
  /** By value. `usual` leaves the setting out. */
  options?: Record<string, string>;
  /** What is said differently in a graded package, and for one game. */
  graded?: Partial<FieldWording>;
  inGame?: Record<string, Partial<FieldWording>>;
}

const THEY_CHOOSE = 'Players choose';

export const FIELDS = wording<Record<string, FieldWording>>('fields', {
  players: {
    label: 'Players',
    hint: 'A number, or names with commas between.',
    placeholder: 'They enter their names',
    graded: { hint: 'The learner sits first, and only they are graded.', placeholder: '1' },
  },
  computers: { label: 'Computer players', placeholder: '0' },
  minutes: {
    label: 'Time limit in minutes',
    placeholder: 'None',
    inGame: { 'quiz-ladder-board': { placeholder: '20' } },
  },
  'min-questions': {
    label: 'Fewest questions',
    hint: 'A final round asks any that are left.',
    placeholder: '0',
  },
  'time-scale': {
    label: 'Question time, ×',
    hint: '2 gives everyone twice as long.',
    placeholder: '1',
  },
  lang: {
    label: 'Language',
    options: { usual: 'As this page', en: 'English', es: 'Español' },
  },
  seed: { label: 'Seed', hint: 'Any word. Everyone then gets the same game.' },
  autostart: { label: 'Skip the set-up screen' },
  muted: { label: 'Start with the sound off' },
  board: {
    label: 'Board',
    options: { usual: 'Standard', random: 'Random' },
  },
  dice: {
    label: 'Dice',
    options: { usual: 'Two', 1: 'One' },
  },
  turns: {
    label: 'Turns',
    options: { usual: 'In order', manual: 'Picked from a list' },
  },
  finish: {
    label: 'The race ends',
    options: { usual: 'With a winner', all: 'With every place' },
  },
  map: {
    label: 'Map',
    options: { usual: THEY_CHOOSE, standard: 'Standard', short: 'Short', random: 'Random' },
  },
  difficulty: {
    label: 'Difficulty',
    options: { usual: THEY_CHOOSE, easy: 'Easy, 5×5', normal: 'Normal, 6×6', hard: 'Hard, 7×7' },
  },
  hints: {
    label: 'Hints',
    options: { usual: 'Allowed, at a cost', off: 'None' },
  },
  mode: {
    label: 'Two players',
    options: { usual: THEY_CHOOSE, turns: 'Take turns', race: 'Race' },
  },
  daily: { label: 'Give everyone the day’s deal' },
  deal: { label: 'One fixed deal', hint: 'The end of a challenge link, after “deal=”.' },
  'par-range': { label: 'Fewest moves needed', hint: 'A range, such as 20-25.' },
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

export const OWN_LAYOUT = wording<Record<string, Record<'option' | 'label' | 'hint', string>>>(
  'ownLayout',
  {
    board: {
      option: 'My own',
      label: 'Your board',
      hint: 'Squares go from 1 to 100.',
    },
    map: {
      option: 'My own',
      label: 'Your map',
      hint: 'S start, V cabin, ? chance spot, M mountain, F forest, L lake, R river, and . for snow.',
    },
  },
);
