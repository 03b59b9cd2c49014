import { wording } from '../../engine/phrase.js';

export const ANSWERS = wording('classAnswers', {
  loading: 'Loading…',
  again: 'Try again',
  right: 'Right',
  wrong: 'Wrong',
  accepted: 'Accepted',
  timedOut: 'Time ran out',
  rightAnswer: 'Right answer',
  explanation: 'Explanation',
  choices: 'Choices',
  noScore: 'No score',
});

export const PUPIL_ANSWERS = wording('pupilAnswers', {
  noAttempts: 'They have not started this.',
  attempt: 'Attempt {number}',
  counts: 'Counts',
  late: 'Late',
  unfinished: 'Not finished',
  tally: '{right} of {asked} right',
  times: 'Started {started}. Last played {played}. Time spent: {duration}.',
  noAnswers: 'No questions were answered in this attempt.',
  theirs: 'Their answer',
  repeat: 'Seen before',
});

export const QUESTION_ANSWERS = wording('questionAnswers', {
  title: 'What the class answered',
  note: 'Every answer is counted here, second tries included.',
  builtIn:
    'Pupils get this question with different numbers. The most missed come first, and each is marked by itself.',
  changeInSet:
    'It has variables, so its key cannot be corrected here. Change the question in its set, for the games that you set from then on.',
  times: '{count} {count|one:time|other:times}',
  partlyRight: '{right} of {count} right',
  unlistedGroups: '{count} rarer {count|one:answer is|other:answers are} not listed.',
  unlistedDealings: '{count} {count|one:other is|other:others are} not listed.',
});

export const CORRECTING = wording('correcting', {
  accept: 'Accept this answer',
  withdraw: 'Withdraw acceptance',
  named: '{action}: {answer}',
  correctKey: 'Correct the key',
  questions: {
    accept: 'Accept this answer?',
    withdraw: 'Leave this answer to the key again?',
    key: 'Correct the key?',
  },
  reach: {
    accept: 'It will be right for everyone in this class who gave it, or who gives it later.',
    withdraw: 'The key will decide for everyone in this class who gave it, or who gives it later.',
    key: 'The new key will mark all this class’s answers to the question, past and future. It also goes into each of your saved question sets that has the question.',
  },
  onlyTheseNumbers: 'That is only where the question has these numbers.',
  wouldGain: '{count} {count|one:answer becomes|other:answers become} right.',
  wouldLose: '{count} {count|one:answer becomes|other:answers become} wrong.',
  wouldKeepMarks: 'No answer so far changes its mark.',
  wouldKeepScores: 'No score changes.',
  goalsStand:
    'Homework whose goal was reached keeps its full marks, as the game told the pupil to stop.',
  confirm: 'Change the marks',
  done: {
    accept: 'The answer is accepted.',
    withdraw: 'The answer is left to the key again.',
    key: 'The key is corrected.',
  },
  gained: '{count} {count|one:answer|other:answers} became right.',
  lost: '{count} {count|one:answer|other:answers} became wrong.',
  keptMarks: 'No answer changed its mark.',
  keptScores: 'No score changed.',
  changedScores: '{count} {count|one:score|other:scores} changed.',
  scores: 'Changes of score',
  columns: { work: 'Pupil and assignment', before: 'Before', after: 'After' },
});

export const KEY_FORM = wording('keyForm', {
  rightChoices: 'Right choices',
  rightAnswers: 'Right answers',
  anyChoice: 'A pupil picks one. Any that you tick is right.',
  everyChoice: 'A pupil must pick all that you tick, and no others.',
  anyAnswer: 'A pupil may give any of these.',
  noChoice: 'Tick at least one right choice.',
  noAnswer: 'Give at least one right answer.',
  unchanged: 'Nothing has been changed yet.',
  isHtml: 'This explanation has formatting, so it is shown as HTML.',
  preview: 'See what would change',
});

export const CORRECTIONS = wording('correctionRecord', {
  title: 'Changes to marks',
  export: 'Export the changes',
  earlier: '{count} earlier {count|one:change|other:changes}',
  deletedQuestion: 'The work that asked this question has been deleted.',
  answer: 'Answer',
  sameKey: 'The way that it is marked or explained was changed.',
});
