import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bankFrom } from '../../helpers/banks.js';
import { createDeck } from '../../../src/engine/questions/deck.ts';
import { drawQuestion } from '../../../src/engine/questions/draw.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { newEscape } from '../../helpers/escape.js';
import { newMatch, typesOf } from '../../helpers/matches.js';

const bankOf = (...questions) =>
  bankFrom(questions.map((fields, at) => ({ prompt: `Q${at}`, answer: 'yes', ...fields })));
const plainBank = (count) => bankOf(...Array(count).fill({}));
const drawer = (bank, families = []) => {
  const deck = createDeck(families, 'bank');
  return (level = 'basic') => drawQuestion({ deck, level, bank, t: ENGLISH });
};

function untilAsked(match) {
  while (match.actions()[0].type !== 'answer') match.play(match.actions()[0]);
  return match.view();
}

test('levels go to their squares, and then the nearest is used before any repeat', () => {
  const draw = drawer(bankOf({ level: 1 }, { level: 2 }, { level: 3 }));
  assert.deepEqual(
    ['hardest', 'hardest', 'hardest'].map((level) => draw(level).prompt[0]),
    ['Q2', 'Q1', 'Q0'],
  );
});

test('nothing repeats until the bank is used up, and what was missed then comes back first', () => {
  const match = newMatch({ questionBank: plainBank(6), minutes: 0.001, minQuestions: 4 });
  match.advance(100);
  const asked = Array.from({ length: 7 }, (_, at) => {
    const { question } = untilAsked(match);
    match.play({ type: 'answer', response: at === 2 ? 'no' : 'yes' });
    return question.id;
  });
  assert.deepEqual([new Set(asked).size, asked[6]], [6, asked[2]]);
});

test('choices are shuffled, unless their order matters', () => {
  const orders = (fields) => {
    const draw = drawer(bankOf(fields));
    const keys = Array.from({ length: 30 }, () => draw().key);
    assert.ok(keys.every(({ choices, right }) => choices[right[0]][0] === 'yes'));
    return new Set(keys.map(({ choices }) => String(choices))).size;
  };
  assert.deepEqual(
    [
      { wrong: ['a', 'b'] },
      { wrong: ['a', 'None of the above'] },
      { wrong: ['a'], ordered: true },
    ].map(orders),
    [6, 1, 1],
  );
});

test('a bank is mixed with the topics that are named', () => {
  const draw = drawer(plainBank(50), ['midpoint']);
  assert.deepEqual(
    new Set(Array.from({ length: 20 }, () => draw().topic)),
    new Set(['General', 'coordinates']),
  );
});

test('a question’s own time overrides the square’s; length and gaps add to it; no view holds the key', () => {
  const viewOf = (fields) =>
    untilAsked(
      newMatch({ questionBank: bankOf(fields), board: 'mines: 2,3,4,5,6,7,8,9,10,11,12' }),
    );
  const cases = [
    {},
    { seconds: 7 },
    { prompt: 'word '.repeat(50) },
    { prompt: '___ ___ ___', gaps: ['yes', 'yes', 'yes'] },
  ];
  assert.deepEqual(
    cases.map((fields) => viewOf(fields).clock.usualMs),
    [15_000, 7000, 25_000, 31_000],
  );
  assert.doesNotMatch(JSON.stringify(cases.map(viewOf)), /yes/);
});

test('in Escape a chance spot asks first, a right answer draws only advantages, and score is accuracy', () => {
  const outcomes = (response) => {
    const seen = new Set();
    for (let seed = 0; seed < 80; seed++) {
      const match = newEscape({ seed, map: 'S?????????V', questionBank: plainBank(2) });
      const { turn } = untilAsked(match);
      for (const type of ['answer', 'continue']) match.play({ type, response });
      seen.add(match.play({ type: 'draw' })[0].outcome);
      assert.equal(
        match.standings().find(({ player }) => player === turn).score,
        Number(response === 'yes'),
      );
    }
    return [...seen].sort((a, b) => a - b);
  };
  assert.deepEqual([outcomes('yes'), outcomes('no').length], [[1, 2, 3, 7, 9, 10, 12], 12]);
});

test('in Escape, those short of min-questions get a final round', () => {
  const match = newEscape({ map: 'SV', questionBank: plainBank(3), minQuestions: 1 });
  match.play({ type: 'roll' });
  assert.ok(typesOf(match.play(match.actions()[0])).includes('final-round'));
  while (!match.over) match.play({ ...match.actions()[0], response: 'yes' });
  assert.deepEqual([match.ending, ...match.standings().map(({ score }) => score)], ['won', 1, 1]);
});
