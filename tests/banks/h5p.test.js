import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Collector } from '../../src/banks/collector.ts';
import { readBank } from '../../src/banks/index.ts';
import { claim } from '../../src/banks/rare/h5p-content.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { brief, report, zip } from '../helpers/banks.js';

const activity = (kind, params) => ({ library: `H5P.${kind} 1.0`, params });
const packaged = (kind, params, files = {}) =>
  zip({
    'h5p.json': JSON.stringify({ title: 'Birds', mainLibrary: `H5P.${kind}` }),
    'content/content.json': JSON.stringify(params),
    ...files,
  });

const swims = { question: '<p>Ducks swim.</p>', correct: 'true' };

test('each kind of question is read, however deep it is', async () => {
  const activities = [
    activity('MultiChoice', {
      question: 'Which fly?',
      answers: [{ text: 'owl', correct: true }, { text: 'emu' }, { text: 'tern', correct: true }],
    }),
    activity('QuestionSet', { questions: [activity('TrueFalse', swims)] }),
    activity('Blanks', {
      text: 'Fill in.',
      questions: ['A *hen/duck:farm* lays.', 'Count.', '*2* wings, *1* beak'],
    }),
    activity('DragText', { textField: '*Owls\\+Yes* hoot, *geese* honk.', distractors: '*cats*' }),
    activity('MarkTheWords', {
      taskDescription: 'Mark birds.',
      textField: 'A *wren* met a fox and a *rook*.',
    }),
    activity('SingleChoiceSet', {
      choices: [{ question: 'Largest?', answers: ['ostrich', 'wren'] }],
    }),
    activity('Summary', { intro: 'Pick.', summaries: [{ summary: ['Bats fly.', 'Emus fly.'] }] }),
    activity('Flashcards', { cards: [{ text: 'Young swan', answer: 'cygnet' }] }),
    activity('Dialogcards', {
      dialogs: [
        { text: 'búho', answer: 'owl' },
        { text: 'pato', answer: 'duck' },
      ],
    }),
    activity('SortParagraphs', { taskDescription: 'Sort.', paragraphs: ['egg', 'chick'] }),
    activity('DragQuestion', {
      question: { task: { elements: [{ type: activity('Image', {}) }] } },
    }),
  ];
  const chapter = activity('Column', { content: activities.map((content) => ({ content })) });
  assert.deepEqual(await brief(packaged('InteractiveBook', { chapters: [chapter] })), [
    'choices: Which fly? => owl | tern',
    'true-false: Ducks swim. => true',
    'text: Fill in. A _____ lays. (farm) => hen | duck',
    'gaps: Fill in. Count. _____ wings, _____ beak => 2 | 1',
    'gaps: _____ hoot, _____ honk. => Owls | geese',
    'choices: Mark birds. A wren met a fox and a rook. => wren | rook',
    'choice: Largest? => ostrich',
    'choice: Pick. => Bats fly.',
    'text: Young swan => cygnet',
    'choice: búho => owl',
    'choice: pato => duck',
    'gaps: Sort. 1. _____ 2. _____ => egg | chick',
    'question 13! Its kind, “DragQuestion”, cannot be marked in a game',
  ]);
});

test('a question has its picture, and is skipped without it or its video', async () => {
  const showing = (type) => ({ ...swims, media: { type } });
  const pictured = showing(activity('Image', { file: { path: 'images/duck.png#tmp' } }));
  const { pictures } = await readBank(
    packaged('TrueFalse', pictured, { 'content/images/duck.png': 'duck' }),
  );
  assert.deepEqual([...pictures.values()], ['data:image/png;base64,ZHVjaw']);
  assert.deepEqual(await brief(packaged('TrueFalse', pictured)), [
    'question 1! Its picture “duck.png” is not in the file',
  ]);
  const interactions = [{ action: activity('TrueFalse', swims) }];
  for (const file of [
    packaged('TrueFalse', showing(activity('Video', { sources: [{ path: 'pond.mp4' }] }))),
    packaged('InteractiveVideo', { interactiveVideo: { assets: { interactions } } }),
  ])
    assert.deepEqual(await brief(file), ['question 1! It needs sound or video']);
});

test('a picture on a question’s slide is a doubt, and one on another slide is not', async () => {
  const question = { action: activity('TrueFalse', swims) };
  const picture = { action: activity('Image', { file: { path: 'https://example.org/duck.png' } }) };
  const slides = [{ elements: [question, picture] }, { elements: [question] }];
  const { warnings } = await report(packaged('CoursePresentation', { presentation: { slides } }));
  assert.deepEqual(
    warnings.map(({ where }) => where),
    ['question 1'],
  );
});

test('a card with a sound is asked only if its words tell it from the others', async () => {
  const dialogs = ['gallo', 'Listen.', 'Listen.'].map((text, at) => ({
    text,
    answer: `bird ${at}`,
    audio: [{ path: 'a.mp3' }],
  }));
  const { questions, skipped, warnings } = await report(packaged('Dialogcards', { dialogs }));
  assert.deepEqual([questions.map(({ prompt }) => prompt), skipped.length], [['gallo'], 2]);
  assert.match(warnings[0].reason, /sound is left out/);
});

test('a package with nothing to ask is refused', async () => {
  await assert.rejects(readBank(packaged('Accordion', { panels: [] })), /holds no questions/);
});

test('content on its own is known by its fields', () => {
  for (const content of [
    { ...swims, behaviour: {} },
    { questions: [activity('TrueFalse', swims)] },
  ]) {
    const collector = new Collector(ENGLISH);
    assert.equal(claim(content).read(collector), 'h5p');
    assert.equal(collector.questions.length, 1);
  }
  assert.equal(claim({ questions: [{ prompt: 'Why?', answer: 'So' }] }), undefined);
});
