import { wording } from '../../engine/phrase.js';

export const DIFFICULTY_NAMES = wording<Record<string, string>>('difficulties', {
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
