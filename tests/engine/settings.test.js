import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newMatch, stateOf } from '../helpers/matches.js';

const names = (options) =>
  newMatch(options)
    .standings()
    .map(({ name }) => name);

test('players are names, a count, or two by default', () => {
  assert.deepEqual(names({ players: ' Ana ,Ben Li,, ' }), ['Ana', 'Ben Li']);
  assert.deepEqual(names({ players: ['Li, Ben', ''] }), ['Li, Ben', 'Player 2']);
  assert.deepEqual(names({ players: '3' }), ['Player 1', 'Player 2', 'Player 3']);
  assert.deepEqual(names({ players: undefined }), ['Player 1', 'Player 2']);
  assert.deepEqual(names({ players: undefined, computers: 1 }), ['Player 1', 'Computer 1']);
});

test('options are read as attributes are written', () => {
  const options = { 'time-scale': ' 1,5 ', 'min-questions': '4', turns: 'Manual', minutes: '' };
  const { timeScale, minQuestions, manualTurns, limitMs } = stateOf(newMatch(options)).rules;
  assert.deepEqual([timeScale, minQuestions, manualTurns, limitMs], [1.5, 4, true, 1_200_000]);
});

test('topics are whole topics or single families', () => {
  const families = (topics) => stateOf(newMatch({ topics })).deck.families;
  assert.deepEqual(families('Midpoint, read point'), ['read-point', 'midpoint']);
  assert.deepEqual(families('Equations of lines'), families(['lines']));
  assert.equal(families('coordinates midpoint rearrange').length, 13);
});

const BAD = [
  ['players', '5', /1 to 4/],
  ['players', 0, /1 to 4/],
  ['players', '-1', /1 to 4/],
  ['players', 'a,b,c,d,e', /1 to 4/],
  ['players', 'x'.repeat(101), /100 characters/],
  ['computers', 3, /0 to 2/],
  ['computers', 'some', /0 to 2/],
  ['minutes', 'ten', /number from/],
  ['minutes', 0, /number from/],
  ['minutes', Infinity, /number from/],
  ['dice', 3, /2 or 1/],
  ['turns', 'random', /auto or manual/],
  ['finish', 'never', /first or all/],
  ['topics', 'lines, algebra', /algebra.*coordinates, functions, lines.*fractions.*read-point/],
  ['topics', ',', /coordinates/],
  ['time-scale', '-1', /number from/],
  ['min-questions', '2.5', /whole number/],
  ['extra-time', [0.5], /unlimited/],
  ['seed', {}, /text or number/],
];

for (const [name, value, accepts] of BAD) {
  test(`${name} of ${JSON.stringify(value).slice(0, 20)} is refused by name`, () => {
    assert.throws(
      () => newMatch({ [name]: value }),
      ({ code, message }) =>
        code === 'bad-setting' && message.includes(`“${name}”`) && accepts.test(message),
    );
  });
}

test('computers cannot play manual turns', () => {
  assert.throws(() => newMatch({ turns: 'manual', computers: 1 }), /“turns”.*computers/);
});
