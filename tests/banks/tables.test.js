// How a table's keys, kinds and other columns are read.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Collector } from '../../src/banks/collector.ts';
import { claim } from '../../src/banks/sheets/delimited.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { brief, report } from '../helpers/banks.js';

const warningsIn = async (source) => (await report(source)).warnings.map(({ reason }) => reason);

const CASES = {
  'a decimal key is a number, and never two positions': [
    'Question;A;B;C;Answer\nP?;1.20;3.10;0.50;1.2\nQ?;2,10;1,30;4;1,3\nR?;5.5;6.5;7.5;1.3\nS?;p;q;r;1,3\nT?;p;q;r;3.0',
    [
      'choice: P? => 1.20',
      'choice: Q? => 1,30',
      'choices: S? => p | r',
      'choice: T? => r',
      'row 4! The right answer “1.3” is not one of the choices',
    ],
  ],
  'options that are marked as right': [
    'Question,A,B,C\nP?,p,q*,r\nQ?,*p,q,* r\nR?,p (correct),q,r\nS?,2*3,*,r\nT?,*p,*q,*r',
    [
      'choice: P? => q',
      'choices: Q? => p | r',
      'choice: R? => p',
      'row 5! It has no right answer',
      'row 6! It has no right answer',
    ],
  ],
  'a star beside a key is part of its choice': [
    'Question,A,B,Answer\nP?,*p,&p,B',
    ['choice: P? => &p'],
  ],
  'a program’s list of options': [
    `Question,Options,Answer\nP?,"['salt, fine', 'sand']",sand\nQ?,and;||;or,or`,
    ['choice: P? => sand', 'choice: Q? => or'],
  ],
  'a passage, a sound and a picture': [
    'Question,Answer,Passage,Audio URL,Image\nWho ran?,Jo,Jo ran.,,none\nWho sings?,Al,,al.mp3,\nWho is it?,Bo,,,bo.png',
    [
      'text: Jo ran. Who ran? => Jo',
      'row 3! It needs sound or video',
      'row 4! Its picture “bo.png” is not in the file',
    ],
  ],
  'kinds that are not what the answer looks like': [
    'Question,Answer,Kind\nCode?,1.50,text\nWet?,T,True/False',
    ['text: Code? => 1.50', 'true-false: Wet? => true'],
  ],
};
for (const [name, [source, wanted]] of Object.entries(CASES))
  test(name, async () => assert.deepEqual(await brief(source), wanted));

test('Kind and Form are handed on with the question', () => {
  const collector = new Collector(ENGLISH);
  const markings = [];
  collector.add = (unit, number, read) => markings.push(read().marking);
  claim('Question,Answer,Kind,Form\nP?,2x+6,Expression,Expanded\nQ?,4,,').read(collector);
  assert.deepEqual(markings, [[{ kind: 'expression', form: 'expanded' }], undefined]);
});

test('only a day and month is taken for a spoilt fraction', async () => {
  const { questions, skipped } = await report(
    'Question,Answer\nHalf?,2-Jan\nD-Day?,06-Jun-44\nThe war ended in?,May-45\nThe vote?,2016-06-23',
  );
  assert.deepEqual([questions.length, skipped.map(({ where }) => where)], [3, ['row 2']]);
  assert.match(String(await warningsIn('Question,Answer,Wrong\nP?,1/64,Mar-32')), /“Mar-32” looks/);
});

test('positions that might count from 0 are a warning, unless the file settles it', async () => {
  for (const [header, keys, first, warning] of [
    ['A,B,C,Answer', [1, 2], 'p', /taken to be 1/],
    ['Option 1,Option 2,Option 3,correctIndex', [1, 2], 'p', /taken to be 1/],
    ['A,B,C,Answer', [1, 0], 'q', /counted from 0/],
    ['A,B,C,Answer', [1, 3], 'p', /^$/],
    ['A,B,C,Answer', ['A', 'B'], 'p', /^$/],
    ['Option 1,Option 2,Option 3,Answer', [1, 2], 'p', /^$/],
    ['Option 0,Option 1,Option 2,Answer', [1, 2], 'q', /^$/],
  ]) {
    const source = [`Question,${header}`, ...keys.map((key) => `Q${key}?,p,q,r,${key}`)].join('\n');
    assert.deepEqual((await report(source)).questions[0].answers, [first], source);
    assert.match(String(await warningsIn(source)), warning, source);
  }
});

test('a key that could mean two things follows the others, with a warning', async () => {
  for (const [keys, answer] of [
    ['123', '5'],
    ['pqr', '1'],
  ]) {
    const others = [...keys].map((key) => `Q${key}?,p,q,r,${key}`).join('\n');
    const { questions, warnings } = await report(`Question,A,B,C,Answer\nN?,5,1,7,1\n${others}`);
    assert.deepEqual(questions[0].answers, [answer]);
    assert.deepEqual(
      warnings.map(({ where }) => where),
      ['row 2'],
    );
  }
});

test('a title that sounds like a header does not make a table', () => {
  assert.equal(claim('Questions, answers and notes\nOne\nTwo\nThree\nFour'), undefined);
});
