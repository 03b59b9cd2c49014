import { wording } from '../../engine/language.js';

export const DIFFICULTY_NAMES: Record<string, string> = wording('difficulties', {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
});

export const HIGH_SCORES = wording('highScores', {
  title: 'High scores: {difficulty}{pair||, two players}',
  best: 'Best:',
  points: '{points} points',
  moves: '{moves} {moves|one:move|other:moves}',
  isNew: 'New',
});
