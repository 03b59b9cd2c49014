import { wording } from '../engine/phrase.js';

export const JOIN = wording('join', {
  title: 'Join a game',
  code: 'Room code',
  next: 'Next',
  unreachable: 'The server cannot be reached. Check the connection, and try again.',
});
