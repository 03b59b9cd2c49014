import { wording } from '../../engine/phrase.js';

export const QUICK_GAME = wording('quickGame', {
  lead: 'Press a topic to get a room code. Pupils join with a nickname.',
  leadForSame: 'Press a topic. Pupils’ screens change by themselves.',
  ownQuestions: 'Use your own questions',
  lastGame: 'Your last game',
  connected: '{count} {count|one:pupil is|other:pupils are} connected.',
  backToGame: 'Back to that game',
  who: 'Who plays next?',
  samePupils: 'The same pupils, with this code',
  newPupils: 'Other pupils, with a new code',
  earlier: 'Earlier quick games ({count})',
  keptUntil: 'Kept until {when}',
  open: 'Open',
});
