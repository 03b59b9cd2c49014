import { wording } from '../../engine/phrase.js';

export const SIMULATOR = wording('simulator', {
  title: 'Simulated kit',
  buttons: { red: 'Red', green: 'Green', reset: 'RESET' },
  meanings: { red: 'no', green: 'yes', reset: 'roll' },
  noWorker:
    'This page forbids workers, so the kit cannot be simulated. The game plays on screen without it.',
});
