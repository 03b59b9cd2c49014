import { wording } from '../../../engine/phrase.js';

export const CALL = wording('escapeCall', {
  invite: 'Send everyone the link, then take your seat.',
  link: 'Invitation link',
  copyLink: 'Copy the invitation',
  sit: 'I am {name}',
  seated: 'You are {name}.',
  changeSeat: 'Invitation and seats',
  line: 'Your line for the chat',
  copyLine: 'Copy your line',
  paste: 'Paste the chat here',
  waiting: 'Waiting for {name}’s line.',
  play: 'Play it',
  played: 'Played {count} new {count|one:line|other:lines}.',
  repeated: 'Nothing new: this board has had {count|one:that line|other:those lines}.',
  nothing: 'There is no line of Escape in that. A line ends with a code in square brackets.',
  faults: {
    'too-long': 'That is too much text. Paste only the end of the chat.',
    altered: 'The code “{code}” has been altered or cut short. Ask for that line again.',
    foreign: 'The code “{code}” is from another game.',
    missing:
      'Line {number} is missing, so later lines must wait. Ask for it, or paste the whole chat.',
    reworded: 'The words of line {number} have been altered. Ask for that line again.',
    clash: 'Line {number} does not match this board. Have two people taken the same seat?',
  },
  more: 'And {count} more.',
  findClash: 'Paste the whole chat, to find the first line that differs.',
  follow: 'Use the chat’s line {number}',
  following: {
    title: 'Use the chat’s line {number}?',
    note: 'It says: “{words}” This board’s line {number}, and every move since, will be taken back.',
    action: 'Use it',
  },
  takeBack: 'Take back {name}’s move',
  takingBack: {
    title: 'Take back {name}’s move?',
    note: 'This board will forget: “{words}” If that was sent to the chat, tell the others.',
    action: 'Take it back',
  },
  takenBack: '{name}’s move has been taken back.',
});
