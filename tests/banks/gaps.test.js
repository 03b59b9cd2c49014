import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formOf } from '../../src/banks/editing.ts';
import { questionOf } from '../../src/banks/read-form.ts';
import { withoutList, withPrompt } from '../../src/banks/gaps.ts';
import { bankFrom } from '../helpers/banks.js';
import { ENGLISH } from '../../src/engine/translator.ts';

const questionWith = (prompt, gaps = ['one', 'two', 'three']) => bankFrom([{ prompt, gaps }])[0];
const answersIn = ({ answers }) => answers.map(([{ text }]) => text).join();

/** Each text is what the field holds after an edit, with `|` for the caret. */
const typing = (form, ...texts) =>
  texts.reduce((form, text) => withPrompt(form, text.replace('|', ''), text.indexOf('|')), form);

const LIST = formOf(questionWith('___, ___, ___'));

test('a deleted gap takes its own answers with it', () => {
  assert.equal(answersIn(typing(LIST, '|_____, _____')), 'two,three');
  assert.equal(answersIn(typing(LIST, '_____, |_____')), 'one,three');
  assert.equal(answersIn(typing(LIST, '_____, _____|')), 'one,two');
  assert.equal(answersIn(typing(LIST, '_____, ___|, _____', '_____, __|, _____')), 'one,three');
  assert.equal(answersIn(typing(LIST, '|_____')), 'three');
});

test('in a text that is replaced whole, a gap is known by the words around it', () => {
  const form = formOf(questionWith('___ is red, ___ is blue and ___ is green.'));
  assert.equal(answersIn(typing(form, '___ is blue and ___ is green.|')), 'two,three');
  assert.equal(answersIn(typing(form, 'So ___ is red and ___ is green!|')), 'one,three');
});

test('a new gap gets an empty list in its own place', () => {
  assert.equal(answersIn(typing(LIST, '_____, __|_____, _____')), 'one,two,three');
  assert.equal(answersIn(typing(LIST, '___, |_____, _____, _____')), ',one,two,three');
});

test('a gap that is put back, or moved, has its answers again', () => {
  assert.equal(answersIn(typing(LIST, '_____, __|, _____', '_____, ___|, _____')), 'one,two,three');
  assert.equal(answersIn(typing(LIST, '|_____, _____', '_____, _____, _____|')), 'two,three,one');
  assert.equal(answersIn(typing(LIST, '|', '_____, _____, _____|')), 'one,two,three');
});

test('the gaps that are left are saved with the keys that they had', () => {
  const before = questionWith('___, ___, ___', [
    { answer: 'Na', exactCase: true },
    { answer: 3, range: [2, 9] },
    'salt',
  ]);
  const form = typing(formOf(before), '|_____, _____');
  assert.deepEqual(questionOf(form, ENGLISH, before).key.gaps, before.key.gaps.slice(1));
});

test('a question with several blanks and one answer keeps it when a blank goes', () => {
  const form = formOf(bankFrom([{ prompt: '___, ___ and ___', answer: 'all' }])[0]);
  assert.equal(answersIn(typing(form, '|___ and ___')), 'all');
});

test('answers that have no gap can be removed', () => {
  const stranded = { ...LIST, prompt: '___, ___' };
  assert.throws(() => questionOf(stranded, ENGLISH), /gap has no place/);
  assert.equal(questionOf(withoutList(stranded, 2), ENGLISH).key.gaps.length, 2);
});
