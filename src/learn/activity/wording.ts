import { wording } from '../../engine/phrase.js';

export const ACTIVITY = wording('learnActivity', {
  opening: 'Opening the activity…',
  openFromCourse: 'Open this activity from your course',
  noLaunch: 'This page does not work by itself. Go to your course, and press the activity there.',
  launchOver: 'You are no longer signed in here. Go to your course, and press the activity again.',
  notReady: 'This activity is not ready yet',
  notReadyHint: 'Once your teacher picks a game, it will appear here.',
  noAttemptsLeft: 'You have used all your attempts.',
  pastDue: 'The due time has passed, and late work is not taken.',
  liveStopped: 'Your teacher has left the live game. Press Back for your own work.',
  earlier: 'It is from an earlier game.',
  grade: {
    sent: 'Your score of {score} has been sent to the gradebook.',
    waiting: 'Your score of {score} is saved here, and is waiting to go to the gradebook.',
    refused:
      'Your score of {score} is saved here, but the gradebook did not accept it. Your teacher can see why.',
  },
});
