import { wording } from '../engine/phrase.js';

export const PACKED = wording('packedQuestions', {
  damaged: 'The questions in this game are damaged or cut short. Make the game again.',
  newer: 'The questions in this game were packed by a newer version of Chalkplay.',
});
