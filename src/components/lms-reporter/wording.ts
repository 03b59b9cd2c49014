import { wording } from '../../engine/phrase.js';

export const REPORTER = wording('reporter', {
  title: 'Gradebook',
  noPlatform: 'Practice only: no gradebook was found, so your score is not recorded.',
  refused:
    'The gradebook would not open, so your score is not being recorded. Close this activity, and open it again.',
  taken: 'This game is not graded, as a page can report only one.',
  noGame: 'There is no game here to grade.',
  readOnly: 'Review only: nothing is recorded. To be graded, start a new attempt if you have one.',
  kept: 'Your score stays at {score}%.',
  waiting: 'Your score is recorded as you play.',
  recorded: '{finished|Recorded so far|Score recorded}: {score}%{finished| in this attempt|}.',
  thisAttempt: 'That is for this attempt.',
  atTheEnd: 'Your score is recorded when you finish the game.',
  notPassed: 'Not passed.',
  verdict: '{passed|Not passed yet|Passed}.',
  passMark: 'The pass mark is {mark}%.',
  counts: {
    best: 'Your best game counts.',
    first: 'Your first game counts.',
    last: 'Your last game counts.',
  },
  gamesLeft: 'You have {count} {count|one:game|other:games} left.',
  gamesAfterThis: 'You have {count} more {count|one:game|other:games} after this one.',
  lastGame: 'You have no more games after this one.',
  noGamesLeft: 'You have no games left.',
  notCounted: 'This game is not graded, as you have no games left.',
  playBeforeLeaving: 'If you leave, you may not be able to play again.',
  finishBeforeLeaving: 'Finish this game before you leave, as it may not be resumed.',
  otherTab:
    'This activity is also open in another tab, so nothing is recorded here. Close this tab, and use that one.',
  failed: 'Your latest score is not recorded yet. Keep this page open while it is sent again.',
  tryNow: 'Try now',
  tooLarge: 'This game is too large to resume later, so finish it now.',
  lostPlace: 'Your last game could not be opened, but its score is kept. {reason}',
});
