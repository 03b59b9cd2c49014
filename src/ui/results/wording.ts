import { wording } from '../../engine/phrase.js';

export const RESULTS = wording('results', {
  standings: 'Standings',
  rank: 'Rank',
  player: 'Player',
  points: 'Points',
  score: 'Score',
  noScore: 'none',
  notFinished: 'Not finished',
  raceRule: 'Fewer moves wins, then the shorter time.',
  narrowWin: 'This was won by less than a second.',
  outOf: '{right} of {asked}',
  noQuestions: 'No questions were asked.',
  missed: 'Review {count} missed {count|one:question|other:questions}',
  outOfTime: 'Time ran out.',
  reviews: 'Accuracy by topic',
});

export const FIGURES = wording<Record<string, string>>('figures', {
  moves: 'Moves',
  par: 'Par',
  seconds: 'Time',
  stepsLeft: 'Steps left',
  hints: 'Hints',
  right: 'Right',
  asked: 'Answered',
  accuracy: 'Right first time',
  bestStreak: 'Best streak',
});
