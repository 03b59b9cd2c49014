import { wording } from '../../engine/phrase.js';

export const SPRINT = wording('sprint', {
  howToPlay: {
    first: 'Every right answer earns a move, and the next question comes at once.',
    last: [
      'After a wrong answer you see the working, and wait a few seconds. Quick guesses make the wait longer.',
      'Type and press Enter, or pick a choice with a tap or its number key. No question has a clock.',
    ],
  },
  question: 'Question {number}',
  questionOf: 'Question {number} of {count}',
  again: 'Another try',
  right: 'Right!',
  wrong: 'Not quite. The answer is {answer}.',
  ofPlayer: '{name}: {words}',
  turn: 'It is {name}’s turn.',
  choice: '{number}: {choice}.',
  continue: 'Continue',
  waitSeconds: 'You can continue in {seconds} {seconds|one:second|other:seconds}.',
  waitOver: 'You can continue.',
  hasty: 'Take your time: quick wrong answers make the wait longer.',
  streak: 'Streak',
  inARow: '{count} in a row!',
  place: 'Place',
  placeOf: '{place} of {count}',
  overtake: 'Up to {place}!',
  lead: 'Into the lead!',
  goal: 'Goal',
  outOf: '{count} of {of}',
  goalReached: 'Goal reached!',
  accuracy: '{accuracy} right',
  tally: '{right} of {asked} right',
  race: 'The race',
  points: '{points} points',
});

export const ENDING = wording('sprintEnding', {
  yours: 'How you did',
  score: 'Score',
  goalReached: 'You reached your goal of {goal}.',
  goalMissed: 'You got to {progress}, with a goal of {goal}.',
  firstTries: 'Your score counts the first try at each question.',
  tooFew:
    'Your score is out of {count} {count|one:question|other:questions}, and you answered fewer.',
  workOn: 'Work on: {topics}.',
  nothingMissed: 'You missed nothing. Well done!',
  retry: 'Try the {count|one:missed question|other:missed questions} again',
  retryHeading: 'Another try: {count} to go',
  retryNote: 'This is practice, and does not change your score.',
  retried: 'You have now got every one right.',
  back: 'Back to the results',
});
