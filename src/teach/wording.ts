import { wording } from '../engine/phrase.js';

export const TEACH = wording('teach', {
  cancel: 'Cancel',
  tabs: {
    homework: 'Homework',
    live: 'Live game',
    reports: 'Reports',
    pupils: 'Pupils',
    settings: 'Settings',
  },
});
