import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { languageFilter } from '../../src/banks/moodle/languages.ts';
import { isPositional } from '../../src/banks/positional.ts';
import { markQuestion } from '../../src/questions.ts';
import { brief, report } from '../helpers/banks.js';

const text = (html) => `<text><![CDATA[${html}]]></text>`;
const answer = (html, fraction = 0, feedback = '') =>
  `<answer fraction="${fraction}">${text(html)}<feedback>${text(feedback)}</feedback></answer>`;
const question = (type, prompt, rest = '') =>
  `<question type="${type}"><questiontext>${text(prompt)}</questiontext>${rest}</question>`;
const quiz = (...questions) => `<quiz>${questions.join('\n')}</quiz>`;
const typed = (prompt, rest = '') => question('shortanswer', prompt, answer('yes', 100) + rest);

const firstOf = async (source, options) => (await readBank(source, options)).questions[0];
const keyOf = async (source) => (await firstOf(source)).key;
const warningsOf = async (source) =>
  (await report(source)).warnings.map(({ reason }) => reason).join('\n');

test('a wrong choice keeps its feedback', async () => {
  for (const source of [
    'Is ice wet? {=no#Right ~yes#Only as it melts}',
    'Ice is dry. {T#Only as it melts#Right}',
    quiz(
      question(
        'multichoice',
        'Wet?',
        answer('no', 100, 'Right') + answer('yes', 0, 'Only as it melts'),
      ),
    ),
    quiz(
      question(
        'truefalse',
        'Dry.',
        answer('true', 100, 'Right') + answer('false', 0, 'Only as it melts'),
      ),
    ),
    quiz(question('cloze', 'Wet? {1:MC:=no#Right~yes#Only as it melts}')),
  ])
    assert.deepEqual((await keyOf(source)).feedback, [[], ['Only as it melts']], source);
});

test('the first typed answer that matches decides', async () => {
  const answers =
    answer('*unsafe*') + answer('*safe*', 100) + answer('odd') + answer('*', 0, 'Look again');
  const asked = await firstOf(quiz(question('shortanswer', 'Is it?', answers)));
  assert.deepEqual(
    asked.key.mistakes.map(({ key, after, feedback }) => [key.accepted, after, feedback]),
    [
      [['*unsafe*'], 0, undefined],
      [['*'], 1, ['Look again']],
    ],
  );
  assert.equal((await markQuestion(asked, 'very unsafe')).verdict, 'wrong');
  assert.equal((await markQuestion(asked, 'very safe')).verdict, 'correct');
});

test('a wrong number may shadow a tolerance, and a bare ~ is any other', async () => {
  const asked = await firstOf('Pi? {#=%0%3:0#Too rough =3.1:0.2 ~#No}');
  assert.deepEqual(
    asked.key.mistakes.map(({ after, feedback }) => [after, feedback]),
    [
      [0, ['Too rough']],
      [1, ['No']],
    ],
  );
  assert.equal((await markQuestion(asked, '3')).verdict, 'wrong');
});

test('a numerical question takes the units that it lists', async () => {
  const unit = (name, times) =>
    `<unit><multiplier>${times}</multiplier><unit_name>${name}</unit_name></unit>`;
  const units = `<units>${unit('m', 1)}${unit('cm', 100)}</units>`;
  const asked = await firstOf(
    quiz(question('numerical', 'How long?', answer('2', 100) + answer('4', 0, 'Halve it') + units)),
  );
  for (const [given, verdict] of [
    ['2 m', 'correct'],
    ['200 cm', 'correct'],
    ['2 cm', 'wrong'],
  ])
    assert.equal((await markQuestion(asked, given)).verdict, verdict, given);
});

test('one language is kept throughout a question', async () => {
  const span = (lang, words) => `<span class="multilang" lang="${lang}">${words}</span>`;
  const prompt = span('de', '<span>Wer</span>?') + span('fr', 'Qui ?');
  const source = quiz(
    question('shortanswer', prompt, answer('{mlang en}me{mlang}{mlang de}ich{mlang}', 100)),
  );
  assert.deepEqual(await brief(source), ['text: Wer? => ich']);
  assert.deepEqual(await brief('{mlang fr}Qui ?{mlang}{mlang en}Who?{mlang} {=me}'), [
    'text: Who? => me',
  ]);
  assert.equal(languageFilter('es-MX')('{mlang en}one{mlang}{mlang ca,es}uno{mlang}!'), 'uno!');
  assert.equal(languageFilter('es')('{mlang fr}un{mlang}{mlang other}one{mlang}'), 'one');
});

test('a cloze answer takes one equals sign, and only the shuffled kinds shuffle', async () => {
  assert.deepEqual(await brief(quiz(question('cloze', 'Type {1:SA:==MAX(B2)}'))), [
    'text: Type _____ => =MAX(B2)',
  ]);
  const kinds = {
    MULTICHOICE: true,
    MCV: true,
    MR: true,
    MCS: false,
    MULTICHOICE_HS: false,
    MRS: false,
  };
  for (const [kind, ordered] of Object.entries(kinds))
    assert.equal(
      (await keyOf(quiz(question('cloze', `{1:${kind}:=up~down}`)))).ordered,
      ordered,
      kind,
    );
});

test('missing words keep their order if told to, and a lone word gets company', async () => {
  const word = (words, group) => `<dragbox>${text(words)}<group>${group}</group></dragbox>`;
  const words = `<shuffleanswers>0</shuffleanswers>${word('4<sup>2</sup>', 1)}${word('42', 1)}${word('even', 2)}`;
  const source = quiz(question('ddwtos', '[[1]] is [[3]]', words));
  assert.deepEqual(
    (await keyOf(source)).gaps.map(({ choices, right, ordered }) => [
      choices.flat(),
      right,
      ordered,
    ]),
    [
      [['4²', '42'], [0], true],
      [['4²', '42', 'even'], [2], true],
    ],
  );
  assert.match(await warningsOf(source), /only one word/);
});

test('an equals sign that could be read in two ways is a warning', async () => {
  assert.match(await warningsOf('Neutral? {=pH=7}'), /“pH=7” was taken to start another/);
  assert.match(await warningsOf('Solve. {=x = 4}'), /“x = 4” was taken as part/);
  assert.equal(
    await warningsOf('Neutral? {=pH\\=7 =seven#as 7 = neutral}\n\nPick. {=x = 1 ~x = 2}'),
    '',
  );
});

test('phrases with no space around their equals signs are alternatives', async () => {
  const source = 'I {=do not know=have no idea} why.';
  assert.deepEqual(await brief(source), ['text: I _____ why. => do not know | have no idea']);
  assert.equal(await warningsOf(source), '');
});

test('powers and subscripts survive in lists and typed answers, and other losses are said', async () => {
  const ordering = (...items) =>
    quiz(question('ordering', 'Sort.', items.map((item) => answer(item)).join('')));
  const [{ answers }] = (
    await report(ordering('CO<sub>2</sub>', 'e<sup>2x</sup>', '1<sup>st</sup>'))
  ).questions;
  assert.deepEqual(answers, ['CO₂', 'e^(2x)', '1st']);
  assert.deepEqual((await report('Eight? {=2<sup>3</sup>}')).questions[0].answers, ['2³']);
  assert.match(await warningsOf(ordering('\\(\\sqrt2\\)', '2')), /formulas as plain text/);
  const picture = (alt) => `<img src="https://example.org/a.png" alt="${alt}">`;
  assert.match(await warningsOf(ordering(picture('egg'), 'hen')), /only their text/);
  assert.match((await brief(ordering(picture(''), 'hen')))[0], /answers are pictures/);
});

test('a question is not asked without what it shows or plays', async () => {
  const lacks = [
    ['<img src="maps/nile.png">', /picture “nile.png” is not in the file/],
    ['<img src="file:///C:/nile.png">', /picture “nile.png” is not in the file/],
    ['<a href="https://example.org/song.mp3?x=1">Listen</a>', /sound or video/],
    ['<iframe src="https://www.youtube.com/embed/abc"></iframe>', /sound or video/],
    ['<object type="audio/ogg" data="a"></object>', /sound or video/],
    ['[sound:hola.mp3]', /sound or video/],
    ['<embed src="https://example.org/graph">', /It embeds/],
  ];
  for (const [html, reason] of lacks) {
    assert.match((await brief(quiz(typed(`Is it? ${html}`))))[0], reason);
    const inFeedback = quiz(typed('Is it?', `<generalfeedback>${text(html)}</generalfeedback>`));
    assert.match(await warningsOf(inFeedback), /in its feedback is left out/);
  }
  const { prompt } = await firstOf(quiz(typed('<img src="nile.png">')), {
    base: 'https://example.org/a/',
  });
  assert.equal(prompt[0].attributes.src, 'https://example.org/a/nile.png');
});

test('an inline drawing becomes a picture, and a styled underline is kept', async () => {
  const svg = '<svg viewBox="0 0 2 2" onload="x()"><script>x()</script><text>a &lt; b</text></svg>';
  const { pictures, questions } = await readBank(
    quiz(typed(`<span style="text-decoration: underline">Is</span>${svg}`)),
  );
  assert.equal(
    atob([...pictures.values()][0].split(',')[1]),
    '<svg viewBox="0 0 2 2" xmlns="http://www.w3.org/2000/svg"><text>a &#60; b</text></svg>',
  );
  assert.deepEqual(questions[0].prompt[0], { tag: 'u', children: ['Is'] });
});

test('a description is shown with a question that speaks of it', async () => {
  const story = 'Read the story. Ola walked to the mill with her brother, and came home alone.';
  const category = '<question type="category"><category><text>Next</text></category></question>';
  const { questions, warnings } = await report(
    quiz(
      question('description', story),
      typed('Is the story sad?'),
      typed('Did she walk?'),
      category,
      typed('Is 2 even?'),
    ),
  );
  assert.deepEqual(
    questions.map(({ prompt }) => prompt),
    [`${story} Is the story sad?`, 'Did she walk?', 'Is 2 even?'],
  );
  assert.deepEqual(
    warnings.map(({ reason }) => /not shown/.test(reason)),
    [false, true],
  );
});

test('choices that speak of the others are known in many languages', () => {
  const positional = `Todas las anteriores.|Ninguna de las anteriores|A y B|a) y c) son correctas|A, B and C|Both 1 and 2
    |Toutes les réponses ci-dessus|Keine der oben genannten|Nenhuma das anteriores|A e B|Tutte le precedenti
    |Все перечисленные|以上都是|None of these`;
  for (const choice of positional.split('|')) assert.ok(isPositional(choice.trim()), choice);
  for (const choice of [
    'Todas las plantas',
    'Salt and pepper',
    '2 and 3',
    'a + b',
    'Vitamin A',
    'B',
  ])
    assert.ok(!isPositional(choice), choice);
});

test('too much markup is refused, and runs of signs are only skipped', async () => {
  await assert.rejects(readBank(`<quiz>${'<a/>'.repeat(1_300_000)}</quiz>`), /too much markup/);
  assert.match((await brief(quiz(typed('<br>'.repeat(60_000)))))[0], /too long/);
  for (const sign of [':', '{1:SA:', '\\(', '~'])
    assert.equal(
      (await brief(`::A:: Is it? {T}\n\n::B:: ${sign.repeat(60_000)} {T}`))[0],
      'true-false: Is it? => true',
    );
});

test('the key is in the unit whose multiplier is 1, wherever that is listed', async () => {
  const withUnits = (...units) => {
    const written = units.map(
      ([name, times]) =>
        `<unit><multiplier>${times}</multiplier><unit_name>${name}</unit_name></unit>`,
    );
    const rest = `${answer('3', 100)}<units>${written.join('')}</units>`;
    return quiz(question('numerical', 'How heavy?', rest));
  };
  const asked = await firstOf(withUnits(['g', 1000], ['kg', '1.0'], ['t', 0]));
  for (const [given, verdict] of [
    ['3 kg', 'correct'],
    ['3000 g', 'correct'],
    ['3 g', 'wrong'],
  ])
    assert.equal((await markQuestion(asked, given)).verdict, verdict, given);
  assert.equal(asked.key.others.length, 1);
  assert.equal((await keyOf(withUnits(['g', 1000]))).kind, 'number');
});

test('each run of tagged translations shows one, even if it lacks the reader’s language', () => {
  const span = (lang, words) => `<span lang="${lang}" class="multilang">${words}</span>`;
  const source = `${span('de', 'Was ist')}${span('en', 'What is')} “${span('fr', 'chat')}”?`;
  assert.equal(languageFilter('en')(source), 'What is “chat”?');
});
