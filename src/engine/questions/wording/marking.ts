import { wording } from '../../phrase.js';

/** Why a response is no attempt. */
export const MARKING = wording('marking', {
  empty: 'Type an answer first.',
  tooLong: 'That is too long. Keep to {max} characters.',
  strangeSign: 'The sign “{sign}” cannot be read here.',
  strangeLetter: 'The letter “{letter}” cannot be read here. Use only x and y.',
  justNumbers: 'Type just the number, with no words or units.',
  badNumber: '“{text}” is not a number.',
  thousands: '“{text}” could be two different numbers. Leave out the comma, or use a point.',
  unfinished: 'Something is missing at the end.',
  missingBefore: 'Something is missing before “{sign}”.',
  missingSign: 'There is no sign before “{text}”.',
  unclosed: 'A bracket is not closed.',
  unopened: 'A bracket is closed that was not opened.',
  byZero: 'That divides by zero.',
  tooBig: 'That power cannot be worked out here.',
  oneNumber: 'Type one number, such as 4, −2 or 1/2.',
  twoNumbers: 'Type two numbers with a comma between, such as (4, −1).',
  whichComma: 'It is not clear which comma is which. Put a semicolon between the two numbers.',
  oneEquation: 'Type an equation with one equals sign, such as y = 5x − 1.',
  notChosen: 'Choose an answer first.',
  inGap: 'Gap {number}: {reason}',
  notPlaced: 'Put each point on the grid first.',
  samePlace: 'Both points are in the same place. Move one, to make a line.',
});
