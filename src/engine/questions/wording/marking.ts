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
  undone: 'Work it out, and type just the result.',
  echo: 'That is what the question says. Type your answer to it.',
  notADate: 'Type a date, such as 3 March 1901.',
  whichMonth: 'That could be two different dates. Write the month as a word.',
  wholeYear: 'Write the year in full.',
  justYear: 'Type just the year.',
  noDay: 'Type just the month and the year.',
  noYear: 'Type just the day and the month.',
  notChosen: 'Choose an answer first.',
  inGap: 'Gap {number}: {reason}',
  notPlaced: 'Put each point on the grid first.',
  samePlace: 'Both points are in the same place. Move one, to make a line.',
});

/** Why an answer with the right value is wrong. */
export const FAULTS = wording('answerFaults', {
  simplest: 'It has the right value, but is not a fraction in its simplest form.',
  fraction: 'It has the right value, but is not a fraction.',
  decimal: 'It has the right value, but is not written as a decimal.',
  standard: 'It has the right value, but is not in standard form.',
  expanded: 'It has the right value, but is not multiplied out and simplified.',
  factorised: 'It has the right value, but is not fully factorised.',
  shape: 'It has the right value, but is not in the form that was asked for.',
});
