import { wording } from '../../engine/phrase.js';

export const ROOM = wording('room', {
  aServer: 'the address of a Chalkplay server, such as https://games.example.org',
  unreachable:
    'The server {server} cannot be reached. Check that it is running, and the connection.',
  insecure:
    'This page is on https, so the browser will not let it use {server}, which is on http. Use the server’s own pages, or put it behind TLS.',
  lost: 'The connection is lost. Try again in a moment.',
  reconnecting: 'The connection is lost. Reconnecting…',

  doorTitle: 'Play on several devices',
  joinTitle: 'Join the game',
  name: 'Your name',
  code: 'Room code',
  lacks: { name: 'Type your name first.', code: 'Type the room’s code, or open a new room.' },
  join: 'Join',
  connecting: 'Connecting…',
  open: 'Open a room',
  back: 'Back',
  goOn: 'Go on to that game',

  goTo: 'Go to {address} and type',
  spelt: 'Room code {code}',
  qr: 'A QR code of the link to this room',
  link: 'The link to this room',
  copyLink: 'Copy the link',
  onlyHere:
    'Only this computer can reach the server. For other devices, start it with --host 0.0.0.0',

  whoIsIn: 'Who is in?',
  youAreIn: 'You are in!',
  inTeam: 'Your team: {team}.',
  you: 'you',
  host: 'host',
  away: 'away',
  dealing: 'Dealing…',
  waitForHost: 'Waiting for {name} to start.',
  waitForTeacher: 'Waiting for your teacher to start.',
  late: 'The others have begun. Your teacher can start you too.',

  othersPlay: 'Others are still playing. Your teacher has the class’s leaderboard.',
  allDone: 'Everyone has finished. Your teacher has the class’s leaderboard.',
  isAway: '{name} is away.',
  isIdle: '{name} is holding up the game.',
  othersWait: 'The others are waiting for you.',
  youAreReplaced: 'A computer is playing for you.',
  takeBack: 'Take my seat back',
  finishedByComputer: 'A computer finished the game for {names}.',
  endPuzzle: 'End their puzzle',
  endPuzzleSure: 'End the puzzle for {name}? It will count as given up.',
  endPuzzleNow: 'End it',
  skip: 'Skip their turn',
  replace: 'Seat a computer',
  leave: 'Leave the room',
  sure: 'Leave room {code}? You will lose your seat.',
  leaveNow: 'Leave',
  stay: 'Stay',
});
