// Questions with variables in the editor, and among a teacher's other questions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EMPTY_QUESTION_SET } from '../../src/authoring/draft.ts';
import { supplyPictures } from '../../src/authoring/draft-pictures.ts';
import { withFormsRequired } from '../../src/authoring/form-offers.ts';
import { mergeQuestions } from '../../src/authoring/merge-questions.ts';
import { mergeSkips } from '../../src/authoring/merge-skips.ts';
import { offeredFormOf, wordsOf } from '../../src/authoring/question-facts.ts';
import { withQuestion } from '../../src/authoring/save-question.ts';
import { previewOf } from '../../src/authoring/variables/preview.ts';
import { variablesReference } from '../../src/authoring/variables/references.ts';
import { exampleFor } from '../../src/authoring/variables/starting.ts';
import { blankForm, formOf, formOfSkipped, isBlankForm } from '../../src/banks/editing.ts';
import { afterAnswersEdited } from '../../src/banks/form-markings.ts';
import { readBank } from '../../src/banks/index.ts';
import { signatureOf } from '../../src/banks/likeness.ts';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { BESIDE, picturesOutside, selfContained } from '../../src/banks/pictures.ts';
import { questionOf, readForm } from '../../src/banks/read-form.ts';
import { ALL_TOPICS } from '../../src/engine/questions/library/all.ts';
import { writtenQuestionOf } from '../../src/engine/questions/library/topic.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { samplesOf } from '../../src/engine/questions/variables/samples.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import spanish from '../../src/i18n/es/teachers.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { edit } from '../helpers/editing.js';

const TIMES = {
  prompt: 'What is [[a]] × [[b]]?',
  answer: '[[a*b]]',
  variables: 'a = 2..12; b = 2..12',
};
const SEVEN_TIMES = { ...TIMES, variables: 'a = 7; b = 8' };

const asJson = (data) => JSON.parse(JSON.stringify(data));
const typed = (...texts) => [texts.map((text) => ({ text, isRight: true }))];
const changed = (question, change) =>
  questionOf({ ...formOf(question), ...change }, ENGLISH, question);
const preview = (change, round = 0, t = ENGLISH) =>
  previewOf({ form: { ...blankForm(), ...change }, original: {}, round }, t);

async function read(fields) {
  const { questions, skipped } = await readBank([fields]);
  assert.deepEqual(skipped, []);
  return questions[0];
}

async function drop(questionSet, source) {
  const reading = await readBank(source, { base: BESIDE });
  const file = 'bank';
  const merged = await mergeQuestions(questionSet, reading, { file, hasPicture: () => false });
  const { skipped } = await mergeSkips(merged, reading, { name: file });
  return { ...merged.questionSet, skipped, counts: merged.counts };
}

function verdictOn(question, response) {
  const { correct, advice = [] } = markResponse(samplesOf(question, 1)[0], response, ENGLISH);
  return `${correct} ${plainText(advice)}`.trim();
}

function assertRoundTrip(question, name) {
  const form = asJson(formOf(question));
  assert.deepEqual(asJson(questionOf(form, ENGLISH, question)), asJson(question), name);
}

test('every family of the library is whole in the form, and the same after a visit to it', async () => {
  // Whether choices are shuffled has no field, and what a survey finds depends on its luck.
  const unshown = ['ordered', 'count', 'rarePicks'];
  const written = ({ template }) =>
    JSON.stringify(template, (name, value) => (unshown.includes(name) ? undefined : value))
      // A blank may be a part of its own, or within its neighbours.
      .replaceAll('","_____', '_____')
      .replaceAll('_____","', '_____');
  for (const [at, [topic, { families }]] of Object.entries(ALL_TOPICS).entries()) {
    const language = at % 2 ? 'es' : 'en';
    for (const [place, name] of Object.keys(families).entries()) {
      const question = await read(writtenQuestionOf(ALL_TOPICS, { topic, name }, language));
      // With no original to lean on, the form alone must hold all that was written.
      const afresh = questionOf(asJson(formOf(question)), ENGLISH);
      assert.equal(written(afresh), written(question), name);
      if (!place) assertRoundTrip(question, name);
    }
  }
});

test('so is all else that a template may have', async () => {
  const variables = 'a = 2..9; b = 11..19';
  for (const fields of [
    { answer: '[[a/b]]', tolerance: 0.01, seconds: 40, level: 'hard', topic: 'Sharing' },
    { answer: '[[a/b]]', kind: 'number', form: 'simplest', explanation: 'Cancel `[[a]]/[[b]]`.' },
    { answer: '[[a]]', kind: 'text', exactCase: true },
    { answer: '[[a]]', range: ['[[a-1]]', '[[a+1]]'] },
    { answer: '[[a > 5]]' },
    { answer: '[[a]]', wrong: ['[[b]]', '0'], mistakes: [{ answer: '0', feedback: 'Not [[b]].' }] },
    {
      answer: '[[a]]',
      mistakes: [{ answer: '[[b]]', feedback: { html: '<b>Not</b> [[b]] & co' } }],
    },
    { answer: '[[a]]', image: 'data:image/png;base64,AAAA', alt: '[[a]] dots' },
    { answer: '[[a]]', diagram: 'point O 0 0\ncircle O [[a]]', alt: 'A circle of radius [[a]]' },
    {
      prompt: '\\(\\frac{[[a]]}{[[b]]}\\) has ___ above and ___ below',
      gaps: [
        { answer: '[[a]]', mistakes: [{ answer: '[[b]]', feedback: 'That is below.' }] },
        { answer: '[[b]]', wrong: '[[a]]' },
      ],
    },
  ])
    assertRoundTrip(
      await read({ prompt: '[[a]] and [[b]]?', variables, ...fields }),
      JSON.stringify(fields),
    );
});

test('a plain question gains variables and loses them, and its kind follows', async () => {
  const mistakes = [{ answer: '15', feedback: 'You added.' }];
  const plain = await read({ prompt: 'What is 7 × 8?', answer: 56, mistakes });
  const { prompt, variables } = SEVEN_TIMES;
  const bracketed = changed(plain, { prompt, answers: typed('[[a*b]]') });
  assert.deepEqual([bracketed.template, bracketed.key.kind], [undefined, 'expression']);
  const template = changed(bracketed, { variables });
  assert.deepEqual(template.template.markings, [{ kind: 'number' }]);
  assert.deepEqual(
    ['56.0', '15'].map((each) => verdictOn(template, each)),
    ['true', 'false You added.'],
  );
  const again = changed(template, {
    variables: '',
    prompt: 'What is 7 × 8?',
    answers: typed('56'),
  });
  assert.deepEqual(asJson(again), asJson(plain));
  const words = changed(template, { variables: '', prompt: 'Is `x^2` odd?', answers: typed('No') });
  assert.deepEqual([words.key.kind, words.prompt[1]], ['text', { maths: 'x^2' }]);
});

test('an edited answer keeps a kind that was named, and not one that was told', async () => {
  const kindAfter = async (fields, answer) => {
    const question = await read({ ...TIMES, ...fields });
    const markings = formOf(question).markings.map((each) => afterAnswersEdited(each, true));
    return changed(question, { answers: typed(answer), markings }).template.markings[0].kind;
  };
  assert.equal(await kindAfter({}, '[[a]]x + [[b]]'), 'expression');
  assert.equal(await kindAfter({ kind: 'text' }, '[[a+b]]'), 'text');
});

test('mistakes and a diagram can be added, changed and removed', async () => {
  const bare = await read(SEVEN_TIMES);
  const listing = (...mistakes) => ({ markings: [{ mistakes }] });
  const added = changed(bare, listing({ text: '[[a+b]]', feedback: 'Not [[a]] + [[b]].' }));
  assert.deepEqual([added.id, verdictOn(added, '15')], [bare.id, 'false Not 7 + 8.']);
  const edited = changed(added, listing({ text: '*', feedback: 'Count again.' }));
  assert.deepEqual(
    [verdictOn(edited, '3'), verdictOn(edited, '56')],
    ['false Count again.', 'true'],
  );
  assert.deepEqual(changed(edited, listing()), bare);
  assert.throws(() => changed(bare, listing({ text: '', feedback: 'Oh.' })), /no wrong answer/);

  const drawn = changed(bare, { diagram: { shapes: 'point O 0 0; circle O [[a]]', alt: '[[a]]' } });
  assert.equal(drawn.prompt.at(-1).attributes.shapes, 'point O 0 0; circle O 7');
  assert.deepEqual(changed(drawn, { diagram: undefined }), bare);
});

test('a faulty template is not saved, and Fix opens it as it was written', async () => {
  const sheet = 'Question,Answer,Kind,Variables\nHalve [[a]].,[[a/z]],text,a = 2..12 step 2';
  const questionSet = await drop(EMPTY_QUESTION_SET, sheet);
  const [skipped] = questionSet.skipped;
  const form = formOfSkipped(asJson(skipped));
  assert.deepEqual(
    [form.prompt, form.answers, form.variables],
    ['Halve [[a]].', typed('[[a/z]]'), 'a = 2..12 step 2'],
  );
  const save = (change) =>
    withQuestion(questionSet, { mends: skipped.where, form: { ...form, ...change } }, ENGLISH);
  assert.throws(() => save({}), /“z” in “a\/z” is unknown/);
  assert.throws(() => save({ prompt: 'Halve 4.', answers: typed('2') }), /no text uses them/);
  const mended = save({ answers: typed('[[a/2]]') });
  const { count, markings } = mended.questions[0].template;
  assert.deepEqual([count, markings], [6, [{ kind: 'text' }]]);
  assert.deepEqual((await drop(mended, sheet)).skipped, []);
  assert.equal(isBlankForm({ ...blankForm(), variables: 'a = 1..3' }), false);
});

test('a preview has five samples that keep their numbers, or names the fault and its field', () => {
  const form = exampleFor(blankForm(), ENGLISH);
  const answersIn = ({ samples }) => samples.map(({ answer }) => plainText(answer));
  const first = preview(form);
  assert.deepEqual([first.samples.length, first.count], [5, 121]);
  const reworded = preview({ ...form, prompt: 'Multiply [[a]] by [[b]].' });
  assert.deepEqual(answersIn(reworded), answersIn(first));
  assert.notDeepEqual(answersIn(preview(form, 1)), answersIn(first));
  assert.equal(preview({ prompt: '[[a]]?', variables: 'a = 1, 2' }).samples.length, 2);

  const diagram = { shapes: 'point O 0 0; circle O [[a]]', alt: 'A circle' };
  for (const [change, field, reason] of [
    [{ variables: 'a = 1..5; b = 2; where a > 9', diagram }, 'variables', /cannot be met/],
    [{ variables: 'a = 1..5; b = a/0' }, 'variables', /division by zero/],
    [{ variables: 'a = b; b = a', prompt: '', answers: typed('') }, 'variables', /circular/],
    [{ variables: 'a = 2..5; b = a^9999' }, 'variables', /huge power/],
    [{ diagram: { ...diagram, shapes: 'circle P 4' } }, 'diagram', /the point “P”/],
  ]) {
    const { fault } = preview({ ...form, ...change });
    assert.equal(fault.field, field);
    assert.match(fault.reason, reason);
  }
});

test('the example overwrites nothing, and all that the reference shows can be typed', () => {
  assert.deepEqual(exampleFor({ ...blankForm(), prompt: 'Add [[n]] to [[2m + n]].' }, ENGLISH), {
    variables: 'n = 2..12; m = 2..12',
  });
  for (const t of [ENGLISH, createTranslator({ tag: 'es', translations: [spanish] })]) {
    const rows = variablesReference(t).map(([, examples]) => examples);
    const variables = rows.slice(0, 5).flat().join('\n');
    const calls = rows.slice(8).flatMap((row) => row.map((call) => `[[${call}]]`));
    const prompt = [...rows[5], ...rows[6], ...calls].join(' ');
    const form = { ...blankForm(), prompt, variables, answers: typed('1') };
    assert.equal(readForm(form, t).problem, undefined);
  }
});

test('a template is known by what was written, and a plain question as it always was', async () => {
  const question = await read(TIMES);
  const other = { ...samplesOf(question, 1)[0], template: question.template };
  assert.notDeepEqual(other.prompt, question.prompt);
  assert.equal(signatureOf(other), signatureOf(question));
  assert.equal(
    signatureOf(await read({ prompt: 'Cairo?', answer: 'Nile' })),
    '0nwjhow0gmdhpg-05z4hcm0qcvikw',
  );
  for (const words of ['[[a*b]]', 'b = 2..12', plainText(question.prompt).toLowerCase()])
    assert.ok(wordsOf(question).includes(words), words);

  const cairo = { prompt: 'Cairo?', answer: 'Nile' };
  const first = await drop(EMPTY_QUESTION_SET, [cairo, TIMES]);
  const countsAfter = async (before, change) => {
    const { questions, counts } = await drop(before, [cairo, { ...TIMES, ...change }]);
    assert.equal(questions.length, 2);
    return [counts.same, counts.updated, counts.kept, questions[1].template.count];
  };
  assert.deepEqual(await countsAfter(first, { variables: 'a=2..12\nb=2..12' }), [2, 0, 0, 121]);
  assert.deepEqual(await countsAfter(first, { explanation: '[[a]] lots.' }), [1, 1, 0, 121]);
  assert.deepEqual(await countsAfter(first, { variables: 'a = 2..3; b = 5' }), [1, 1, 0, 2]);
  const edited = edit(first, 1, { variables: 'a = 2..4; b = 5' });
  const reopened = { ...EMPTY_QUESTION_SET, ...unpackBank(packBank(selfContained(edited))) };
  for (const before of [edited, reopened])
    assert.deepEqual(await countsAfter(before, {}), [1, 0, 1, 3]);
  assert.throws(() => withQuestion(first, { form: formOf(question) }, ENGLISH), /there already/);
});

test('a template keeps a picture that was supplied, and a form that was required', async () => {
  const fields = { ...TIMES, image: 'grid.png', alt: 'A grid' };
  const waiting = await drop(EMPTY_QUESTION_SET, [fields]);
  const found = new Map([[`${BESIDE}grid.png`, 'data:image/png;base64,AAAA']]);
  assert.deepEqual(picturesOutside(waiting.questions), [...found.keys()]);
  const { questionSet } = supplyPictures({ design: {}, questionSet: waiting }, found);
  const explanation = '[[a]] × [[b]]';
  const { questions } = await drop(questionSet, [{ ...fields, explanation }]);
  assert.deepEqual([questions.length, picturesOutside(questions)], [1, []]);
  assert.ok(plainText(questions[0].prompt).includes(`${plainText(questions[0].working[0])}?`));

  const lax = await drop(EMPTY_QUESTION_SET, [
    { prompt: 'Simplify [[2a]]/14.', answer: '[[a/7]]', variables: 'a = 3' },
  ]);
  const [strict] = withFormsRequired(lax, lax.questions).questions;
  assert.equal(verdictOn(lax.questions[0], '9/21'), 'true');
  assert.notEqual(markResponse(samplesOf(strict, 1)[0], '9/21', ENGLISH).correct, true);
  assert.equal(offeredFormOf(strict), undefined);
});
