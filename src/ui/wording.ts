import { wording } from '../engine/phrase.js';

export const WORDING = wording('game', {
  loading: 'Loading…',
  stillLoading: 'Still loading. If nothing happens, check the connection, then reload the page.',
  tryAgain: 'Try again',
  loadFailed: 'Part of the game could not be loaded. Check the connection, then reload the page.',
  cannotStart: 'This game cannot start',
  notOpen: 'No action is open to this device now.',
  unsaved: 'This browser is not saving the game, so a reload would lose it.',
  setAside: '{reason} It has been set aside, not deleted.',
  print: 'Print the board',
  dismiss: 'Dismiss',
  cancel: 'Cancel',

  resume: 'Resume',
  quitting: {
    title: 'End the game now?',
    note: 'The scores stand as they are, and the game cannot be resumed.',
    action: 'End the game',
  },
  noGamesLeft: 'You have played every game that this activity allows.',

  pause: 'Pause',
  resumeGame: 'Resume the game',
  paused: 'Paused',
  pausedNote: 'The clock has stopped.',
  endGame: 'End game',
  mute: 'Mute sound',
  unmute: 'Unmute sound',
  howToPlay: 'How to play',
  gotIt: 'Got it',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',

  die: 'A die showing {value}',
  wait: 'Wait…',
  computerPlaying: 'Computer’s turn',
  timeLeft: 'Time left:',

  endings: { won: '', time: 'Time ran out.', quit: 'The game was ended early.' },
  wins: '{name} wins!',
  finished: 'Well done, {name}!',
  leads: '{name} was furthest ahead.',
  tie: 'It is a tie.',
  winners: 'Winners board',
  playAgain: 'Play again',
});
