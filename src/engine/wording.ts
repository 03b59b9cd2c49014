import { wording } from './phrase.js';

export const WORDING = wording('engine', {
  player: 'Player {number}',
  computer: 'Computer {number}',
  badSetting: 'The setting “{name}” cannot be “{value}”. It accepts {accepts}.',
  number: 'a number from {min} to {max}',
  wholeNumber: 'a whole number from {min} to {max}',
  choice: '{others} or {last}',
  players: '1 to {max} names with commas between them, or a count from 1 to {max}',
  names: 'names of up to {max} characters',
  computers: 'a whole number from {min} to {free}, as the game seats {least} to {max} in all',
  seed: 'any text or number',
  extraTime: 'a list with, for each player, a number from 1 to {max} or “unlimited”',
  notNow: 'The action {action} is not open now. Open actions: {open}.',
  whichPlayer: 'The action “{type}” needs a player, as more than one may take it.',
  none: 'none',
  badTime: 'Time must be a number of milliseconds since the start, not “{value}”.',
  cannotPause: 'The game cannot be paused now.',
  notASave: 'This is not a saved Chalkplay game.',
  damagedSave: 'This saved game is damaged.',
  otherGame: 'This is a save of {found}, not of {wanted}.',
  newerSave: 'This game was saved by a newer version of Chalkplay.',
});
