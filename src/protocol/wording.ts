import { wording, type Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { titleOfGame } from '../games/names.js';
import type { Refused } from './messages.js';

export const REFUSALS = wording('roomRefusals', {
  malformed: 'The server did not understand that message: {reason}',
  tooLarge:
    'The questions are too large for a room, which takes {megabytes} MB once packed. Use fewer or smaller pictures.',
  longQuestion: 'Question {number} is too long for a room. Shorten it, or leave it out.',
  origin:
    'This server does not take games from the site “{origin}”. Its owner can allow it with --origin.',
  unavailable: 'The server cannot keep moves just now. It will be tried again.',
  tooFast: 'This device is sending too much. Wait a moment.',
  tooManyConnections: 'This server takes {max} devices from one network.',
  tooManyRooms: 'Too many rooms have been opened from this network. Try again in a few minutes.',
  tooManyJoins: 'Too many players have joined from this device. Reload the page, and try again.',
  tooManyGuesses: 'Too many wrong codes have been tried from this network. Try again in a minute.',
  serverFull: 'This server has all the rooms that it can hold. Try again later.',
  noRoom:
    'There is no room {code}. Check the code; a room is deleted some time after it is opened.',
  otherGame: 'Room {code} is playing {game}. Join it by its link or its QR code.',
  oldPage: 'This page is too old to play a sprint. Join by the room’s link or its QR code.',
  underWay: 'A game is under way. End it first.',
  sprinting: 'You cannot leave during the class’s sprint. Your teacher can remove you.',
  noTeam: 'The class has no such team.',
  noSeat: 'This device has no seat in the room. Join it again.',
  notTeacher: 'This link does not open that class. Use the teacher’s own link, whole.',
  notEntered: 'Enter a room first.',
  full: 'This room is full: it holds {max}.',
  started: 'This room’s game has already started.',
  locked: 'The teacher has closed this class to new players.',
  nameTaken: 'Someone in the room is called {name} already. Add a letter or a number to the name.',
  blankName: 'Type a name that others can see.',
  removed: 'You were removed from the room.',
  left: 'You have left the room.',
  closed: 'The room has been closed.',
  spent: 'This room has had all the games that it can hold. Open another.',
  seatSpent: 'You have made all the moves that one player can in one game.',
  notHost: 'Only the one who opened the room can do that.',
  noMember: 'That player is no longer in the room.',
  nobody: 'Nobody is waiting to play.',
  tableFull: 'That table is full: it seats {max}.',
  notAway: 'That player is here, and can play for themselves.',
  notAwaited: 'The game is not waiting for that player.',
  notPlaying: 'No game is under way.',
  paused: 'The game is paused.',
  stale: 'That has been done already, or the game has moved on.',
  notOpen: 'That move is not open to this player now.',
  classOnly:
    'This game is for one class. Open your class’s page with your card, or its activity in your course, and join it there.',
  signedOut: 'This device is no longer signed in to the class.',
  overdue: 'This homework is past its due time, and takes no late work.',
  notInClass: 'That cannot be done in a class’s game.',
  noPicture: 'The room has no such picture.',
  slowDeal: 'The puzzle took too long to deal. Try again, or choose an easier range.',
});

/** They are in the order of their colours. */
export const TEAMS = wording('teams', {
  names: ['Foxes', 'Whales', 'Frogs', 'Bears', 'Owls', 'Tigers', 'Flamingos', 'Dolphins'],
}).names;

/**
 * Words a refusal in the translator's language, unless only the server has words for it. `more` are
 * the refusals that the caller knows besides a room's.
 */
export function messageOf(
  { refused, message, values }: Refused,
  t: Translator,
  more: Record<string, Phrase> = {},
): string {
  const phrases: Record<string, Phrase> = { ...REFUSALS, ...more };
  if (!values || !Object.hasOwn(phrases, refused)) return message;
  const game = titleOfGame(String(values.game), t);
  return t(phrases[refused]!, { ...values, game });
}
