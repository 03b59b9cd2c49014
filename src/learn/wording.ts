import { wording } from '../engine/phrase.js';

export const LEARN = wording('learn', {
  title: 'Chalkplay: your class',
  opening: 'Opening your class…',
  back: 'Back',
  notMe: 'Not me',
  remember: 'Remember me on this device',
  rememberHint: 'Tick this only if nobody else uses it.',
  cannotRemember: 'This browser cannot remember you. Keep your card for next time.',
  signedOut: 'You are signed out. This device has forgotten your code.',
  cardRefused:
    'Your code does not open this class. It may have been replaced, or you may no longer be in the class. Ask your teacher for a new card.',
  turnedDown: 'You have not been added to the class. Ask your teacher for a card.',
  offline: 'The server cannot be reached. This page will keep trying.',
  gameClosed: 'That game has closed.',
});

export const SIGN_IN = wording('learnSignIn', {
  title: 'Open your class',
  fields: {
    'class-id': { label: 'Class code', hint: 'The whole class has the same one.' },
    code: { label: 'Your personal code', hint: 'It is on your card. Keep it to yourself.' },
    name: { label: 'Your name', hint: 'Write it as your teacher knows it.' },
  },
  enter: 'Go in',
  checking: 'Checking…',
  classLength: 'A class code has {length} letters and numbers.',
  codeLength: 'A personal code has {length} letters and numbers.',
  otherClass: 'Another class',
  noCard: 'I have no card',
  hasCard: 'I have a card',
  noName: 'Type your name first.',
  ask: 'Ask to join',
});

export const NEWCOMER = wording('learnNewcomer', {
  writeDown: 'Write these down',
  keepIt: 'You need them to get in again, on any device. Keep your personal code to yourself.',
  written: 'I have written them down',
  waiting: 'Waiting for your teacher',
  waitingHint: 'Once they add you to the class, your work will appear here.',
});

export const WORK = wording('learnWork', {
  live: 'Your class has a live game',
  join: 'Join the game',
  toDo: 'To do',
  nothingToDo: 'Nothing is due.',
  past: 'How you did',
  due: 'Due {when}',
  dueThere: 'Due {when} ({place} time)',
  playedLive: 'Played in class, {day}',
  overdue: 'Overdue',
  notDone: 'Not done',
  willBeLate: 'Any more work will be late',
  attemptsLeft: '{count} {count|one:attempt|other:attempts} left',
  attemptOf: 'Attempt {number} of {of}',
  counts: {
    best: 'Your best attempt counts',
    latest: 'Your latest attempt counts',
    first: 'Your first attempt counts',
  },
  unlessLive: '{rule}, unless a live game is better',
  attempt: 'Attempt {number}: {result}',
  liveAttempt: 'Live game: {result}',
  counting: 'Counts',
  score: 'Score:',
  rightOf: '{right} of {asked} right',
  unfinished: 'Not finished',
  late: 'Late',
  start: 'Start',
  carryOn: 'Carry on',
  tryAgain: 'Try again',
  opening: 'Opening…',
});
