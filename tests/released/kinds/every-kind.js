// A teacher's questions with variables, a diagram and each kind of answer, and pupils who answer them.
// Samples hold these questions, so a line of `ANSWERS` is never taken out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const EVERY_KIND = readFileSync(
  new URL('../questions/every-kind.json', import.meta.url),
  'utf8',
);

export const QUESTIONS = JSON.parse(EVERY_KIND).questions;

/** A right answer and a wrong one. Where it can be, the right one is not written as the key is. */
const ANSWERS = [
  [/^Expand/, '6+2x', '2x + 3'],
  [/ruler/, '30cm', '3 cm'],
  [/Bastille/, '1789-07-14', '4 July 1776'],
  [/^Simplify/, '3/4', '2/3'],
  [/ pi\b/, '3.142', '3'],
  [/Cairo/, 'Nile', 'Congo'],
];

/** It also answers the library's `multiply-facts`. */
export function responseTo(prompt, isRight = true) {
  const [, first, second] = /(\d+) (?:×|by) (\d+)/.exec(prompt) ?? [];
  if (first) return isRight ? String(first * second) : '1';
  const [, right, wrong] = ANSWERS.find(([words]) => words.test(prompt)) ?? assert.fail(prompt);
  return isRight ? right : wrong;
}

export const rightly = (prompt) => responseTo(prompt);

/** Gives a pupil who is right and wrong in a pattern such as `yyn`, over and over. */
export function answering(pattern) {
  let count = 0;
  return (prompt) => responseTo(prompt, pattern[count++ % pattern.length] === 'y');
}
