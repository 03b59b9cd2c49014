import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankForm, formOf } from '../../src/banks/editing.ts';
import { questionOf } from '../../src/banks/read-form.ts';
import { readBank } from '../../src/banks/index.ts';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { reportOn } from '../../src/banks/report.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

const read = async (source) => (await readBank(source)).questions[0];
const brief = (question) => {
  const [{ kind, prompt, answers }] = reportOn({ questions: [question], warnings: [] }).questions;
  return `${kind}: ${prompt} => ${answers.join(' | ')}`;
};
const asJson = (data) => JSON.parse(JSON.stringify(data));

const KINDS = [
  { prompt: 'Is 1 < 2 & \\(x^2\\)\nso?', answer: 'true', level: 'hard', seconds: 9, topic: 'T' },
  {
    prompt: { html: 'A <b>bold</b> &lt;b&gt; <math><mi>x</mi></math>' },
    answer: 'a',
    wrong: [{ html: '<i>b</i>' }],
  },
  { prompt: 'Pi?', answer: 3.14, tolerance: 0.01, explanation: 'About that.' },
  { prompt: '___ and ___', gaps: ['salt', { answer: 'pepper', wrong: 'sugar' }] },
  {
    prompt: 'Place it.',
    kind: 'drag',
    answer: [
      [1, -2],
      [3, 4],
    ],
  },
  { prompt: 'What is it?', answer: 'dot', image: 'data:image/png;base64,AAAA', alt: 'A "dot"' },
];

for (const fields of KINDS) {
  test(`${JSON.stringify(fields.prompt)} is the same after a visit to the form`, async () => {
    const question = await read([fields]);
    assert.deepEqual(asJson(questionOf(formOf(question), ENGLISH, question)), asJson(question));
  });
}

function edited(question, ...answers) {
  const options = answers.map((text) => ({
    text: text.replace('*', ''),
    isRight: text[0] === '*',
  }));
  return questionOf({ ...formOf(question), answers: [options] }, ENGLISH, question);
}

test('the answers decide the kind, and what a key said besides is kept', async () => {
  const number = await read([{ prompt: 'Q', answer: 4 }]);
  assert.equal(brief(edited(number, '*(1, 2)')), 'point: Q => (1, 2)');
  assert.equal(brief(edited(number, '*4', '5', '')), 'choice: Q => 4');
  assert.equal(brief(edited(number, '*4', '*6', '5')), 'choices: Q => 4 | 6');
  assert.deepEqual(
    edited(await read([{ prompt: 'Q', answer: 'Na', exactCase: true }]), '*Mg').key,
    {
      kind: 'text',
      accepted: ['Mg'],
      exactCase: true,
    },
  );
  assert.deepEqual(edited(await read([KINDS[4]]), '*(0, −1)').key.example, [[0, -1]]);
  assert.throws(() => edited(number, '4', '5'), /no right answer/);
  assert.throws(() => questionOf(blankForm(), ENGLISH), /no question text/);
});

test('what is left of a skipped question is offered for mending', async () => {
  const moodle =
    '<question type="essay"><questiontext><text>&lt;p&gt;Why &amp;amp; how?</text></questiontext></question>';
  for (const [source, prompt] of [
    ['Question,A,B,Answer\nWhich?,x,y,z', 'Which?'],
    ['::Name::Discuss rivers. {}\n\nA? {T}', 'Discuss rivers.'],
    ['Which?\nA. x\nB. y\nANSWER: C', 'Which?'],
    [`<quiz>${moodle}</quiz>`, 'Why & how?'],
    [[{ prompt: 'Which?' }], 'Which?'],
  ])
    assert.deepEqual(
      (await readBank(source)).remains.map((each) => each.prompt),
      [prompt],
    );
});

test('a packed bank opens whole, or not at all', async () => {
  const { questions, pictures } = await readBank(KINDS);
  const own = asJson({ questions, pictures: Object.fromEntries(pictures) });
  const packed = packBank(own);
  assert.match(packed, /^[\w-]+$/);
  assert.deepEqual(unpackBank(` ${packed.replace(/.{60}/g, '$&\r\n')}`), own);
  const forged = [
    { questions: [{ id: 1 }], pictures: {} },
    { questions, pictures: { a: 'https://example.org/a.png' } },
  ];
  for (const bad of [
    packed.slice(0, -40),
    packed.replace(/(?<=^.{90}).{4}/, 'AAAA'),
    ...forged.map(packBank),
  ])
    assert.throws(() => unpackBank(bad), /damaged or cut short/);
});

test('a gap that is taken out of the text needs no answer', async () => {
  const question = await read([KINDS[3]]);
  const form = formOf(question);
  const answers = [form.answers[0], [{ text: '', isRight: true }]];
  assert.equal(
    brief(questionOf({ ...form, prompt: 'Add ___', answers }, ENGLISH, question)),
    'text: Add ___ => salt',
  );
  assert.throws(() => questionOf({ ...form, answers }, ENGLISH, question), /no right answer/);
});
