import { wording } from '../../engine/phrase.js';

/** The screens that come before play: the set-up screen, and the offer of a saved game. */
export const BEFORE_PLAY = wording('game', {
  whoIsPlaying: 'Who is playing?',
  sprintTagline: 'A sprint: every right answer earns a move, and nobody waits.',
  severalDevices: 'Play on several devices…',
  welcomeBack: 'Welcome back',
  savedGame: 'This game is not finished yet.',
  newGame: 'New game',
  questionOpen: 'A question is open, and its clock is running.',
  questionRanOut: 'Time has run out on the question that was left open.',
  elsewhere: 'Open in another tab',
  elsewhereNote: 'This game has gone on in another tab. You can bring it here as it now stands.',
  playHere: 'Carry on here',
  discarding: {
    title: 'Start a new game?',
    note: 'The unfinished game will be lost.',
    action: 'Discard it',
  },
});
