// What Fix offers of a skipped question, from each format.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formOfSkipped, unplacedIn } from '../../src/banks/editing.ts';
import { mendedQuestion } from '../../src/banks/read-form.ts';
import { readBank } from '../../src/banks/index.ts';
import { BESIDE } from '../../src/banks/pictures.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

const DOT = 'data:image/png;base64,AAAA';

async function skippedIn(source) {
  const { remains, pictures } = await readBank(source, { base: BESIDE });
  assert.equal(remains.length, 1);
  // The builder stores it as JSON.
  const skipped = JSON.parse(JSON.stringify(remains[0]));
  return { skipped, form: formOfSkipped(skipped), pictures };
}

/** The fields that are filled in. A right answer has a star, and a slash parts the gaps. */
async function offered(source) {
  const { skipped, form, pictures } = await skippedIn(source);
  const { answers, picture, isHtml, ...texts } = form;
  const listed = (options) =>
    options.flatMap(({ text, isRight }) => (text ? `${isRight ? '*' : ''}${text}` : [])).join(', ');
  const fields = {
    ...texts,
    answers: answers.map(listed).join(' / '),
    picture:
      picture && `${pictures.get(picture.src) ?? picture.src.replace(BESIDE, '')} (${picture.alt})`,
    unplaced: unplacedIn(skipped).join(', '),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

const moodle = (type, text, rest) => `<quiz>
  <question type="category"><category><text>top/Rivers</text></category></question>
  <question type="${type}">
    <questiontext format="html"><text><![CDATA[${text}]]></text>
      <file name="dot.png" encoding="base64">AAAA</file></questiontext>
    <generalfeedback><text>Because.</text></generalfeedback>
    <tags><tag><text>hard</text></tag></tags>${rest}
  </question></quiz>`;
const answer = (text, fraction = 0) =>
  `<answer fraction="${fraction}"><text>${text}</text></answer>`;
const FROM_MOODLE = { topic: 'Rivers', level: 'hardest', explanation: 'Because.' };

const material = (text) => `<material><mattext>${text}</mattext></material>`;
const qti1 = (type, body) => `<questestinterop><assessment title="Rivers"><item>
  <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${type}</fieldentry></qtimetadatafield>
  <presentation>${material('Which?')}${body}</presentation>
  <itemfeedback ident="general_fb">${material('Because.')}</itemfeedback>
  </item></assessment></questestinterop>`;

const qti2 = (right, body) => `<assessmentItem>
  <responseDeclaration identifier="R"><correctResponse><value>${right}</value></correctResponse></responseDeclaration>
  <itemBody>${body}</itemBody></assessmentItem>`;
const CHOICES = `<choiceInteraction responseIdentifier="R"><prompt>Which?</prompt>
  <simpleChoice identifier="a">Nile</simpleChoice><simpleChoice identifier="b">Po</simpleChoice></choiceInteraction>`;

const CASES = {
  'a row with a stray cell and a bad time': [
    'Question,Answer,Topic,Level,Seconds,Explanation,Image,Alt\nGas?,carbon dioxide | CO2,Plants,2,soon,Leaves.,leaf.png,A leaf,stray',
    {
      prompt: 'Gas?',
      answers: '*carbon dioxide, *CO2',
      topic: 'Plants',
      level: 'middling',
      seconds: 'soon',
      unplaced: 'stray',
      explanation: 'Leaves.',
      picture: 'leaf.png (A leaf)',
    },
  ],
  'a row with a stray cell and a bad level, whose key is sound': [
    'Question,A,B,Answer,Level\nWhich?,Nile,Po,B,tricky,stray',
    { prompt: 'Which?', answers: 'Nile, *Po', unplaced: 'stray, tricky' },
  ],
  'a row whose key names no choice': [
    'Question,A,B,Answer,Topic\nWhich?,Nile,Po,Rhine,Rivers',
    { prompt: 'Which?', answers: 'Nile, Po', topic: 'Rivers', unplaced: 'Rhine' },
  ],
  'a row whose key could mean two things': [
    'Question,A,B,Answer\nHow many?,2,1,1',
    { prompt: 'How many?', answers: '2, 1', unplaced: '1' },
  ],
  'a row with its wrong answers in one cell': [
    'Question,Answer,Wrong\nWhich?,,Nile | Po',
    { prompt: 'Which?', answers: 'Nile, Po' },
  ],
  'a row with too many cells': [
    'Question,Answer\nWhere?,Paris,France',
    { prompt: 'Where?', answers: '*Paris', unplaced: 'France' },
  ],
  'a term with no other to go with': [
    'Term,Definition\nDelta,A mouth',
    { prompt: 'Delta', answers: '*A mouth' },
  ],
  Aiken: [
    'Which?\nA. Nile\nB. Po\nANSWER: C\nExplanation: Because.',
    { prompt: 'Which?', answers: 'Nile, Po', explanation: 'Because.', unplaced: 'C' },
  ],
  'GIFT with no right choice': [
    '$CATEGORY: Rivers\n\nWhich? {~Nile ~Po ####Because.}',
    { prompt: 'Which?', answers: 'Nile, Po', topic: 'Rivers', explanation: 'Because.' },
  ],
  'GIFT with one bad gap': [
    'The {=Nile ~Po} is {#long} km.',
    { prompt: 'The _____ is _____ km.', answers: '*Nile, Po / *long' },
  ],
  'GIFT that is cut short': [
    '::One:: Which? {=Nile ~Po',
    { prompt: 'Which?', answers: '*Nile, Po' },
  ],
  'Moodle XML with no right choice': [
    moodle(
      'multichoice',
      '<p>Which?</p><p><img src="@@PLUGINFILE@@/dot.png" alt="Map"></p>',
      answer('Nile') + answer('Po'),
    ),
    { ...FROM_MOODLE, prompt: '<p>Which?</p>', answers: 'Nile, Po', picture: `${DOT} (Map)` },
  ],
  'Moodle XML that lacks its picture': [
    moodle(
      'shortanswer',
      'Which?<p><img src="@@PLUGINFILE@@/lost.png" alt="Map"></p>',
      answer('Nile', 100),
    ),
    { ...FROM_MOODLE, prompt: 'Which?', answers: '*Nile', picture: 'lost.png (Map)' },
  ],
  'a Moodle essay': [moodle('essay', 'Why?', ''), { ...FROM_MOODLE, prompt: 'Why?' }],
  'Moodle XML with sound': [
    moodle('shortanswer', 'Which?<audio src="a.mp3"></audio>', answer('Nile', 100)),
    { ...FROM_MOODLE, prompt: 'Which?', answers: '*Nile' },
  ],
  'QTI 1.2 with no right choice': [
    qti1(
      'multiple_choice_question',
      `<response_lid><render_choice><response_label ident="a">${material('Nile')}</response_label>
       <response_label ident="b">${material('Po')}</response_label></render_choice></response_lid>`,
    ),
    { prompt: 'Which?', answers: 'Nile, Po', topic: 'Rivers', explanation: 'Because.' },
  ],
  'a QTI 1.2 essay': [
    qti1('essay_question', '<response_str><render_fib/></response_str>'),
    { prompt: 'Which?', topic: 'Rivers', explanation: 'Because.' },
  ],
  'QTI 2.1 whose key names no choice': [
    qti2('c', CHOICES),
    { prompt: 'Which?', answers: 'Nile, Po' },
  ],
  'QTI 2.1 with two questions in one': [
    qti2('a', CHOICES + CHOICES),
    { prompt: '<div>Which?</div><div>Which?</div> _____ _____', answers: '*Nile, Po / *Nile, Po' },
  ],
  'JSON whose answer is not among its choices': [
    [
      {
        prompt: 'Which?',
        answer: 'Rhine',
        choices: ['Nile', 'Po'],
        topic: 'Rivers',
        level: 1,
        seconds: 9,
        explanation: 'Because.',
        image: DOT,
        alt: 'Map',
      },
    ],
    {
      prompt: 'Which?',
      answers: 'Nile, Po, *Rhine',
      topic: 'Rivers',
      level: 'basic',
      seconds: '9',
      explanation: 'Because.',
      picture: `${DOT} (Map)`,
    },
  ],
  'JSON with a point off the grid': [
    [{ prompt: 'Place it.', kind: 'drag', answer: [[9, 1]] }],
    { prompt: 'Place it.', answers: '*(9, 1)' },
  ],
};

for (const [name, [source, fields]] of Object.entries(CASES))
  test(`Fix offers the whole of ${name}`, async () =>
    assert.deepEqual(await offered(source), fields));

async function mend(source, change = {}) {
  const { skipped, form } = await skippedIn(source);
  return mendedQuestion({ ...form, ...change }, skipped, ENGLISH);
}

const typed = (text) => ({ answers: [[{ text, isRight: true }]] });

test('a mended question is the one that a corrected file would give', async () => {
  const row = (seconds) =>
    `Question,Answer,Topic,Level,Seconds,Explanation,Image\nGas?,carbon dioxide | CO2,Plants,2,${seconds},Leaves.,leaf.png`;
  assert.deepEqual(
    await mend(`${row('soon')},stray`, { seconds: '20' }),
    (await readBank(row(20), { base: BESIDE })).questions[0],
  );
  for (const fields of [
    { answer: 'Na', exactCase: true },
    { answer: 3, range: [2, 9] },
    { answer: 'b', choices: ['a', 'b'], ordered: true },
  ])
    assert.deepEqual(
      (await mend([{ prompt: 'Q', ...fields, topic: {} }])).key,
      (await readBank([{ prompt: 'Q', ...fields }])).questions[0].key,
    );
  assert.deepEqual((await mend('Question,Answer\nHalf?,02-Jan', typed('1/2'))).key, {
    kind: 'number',
    expected: '1/2',
  });
});

test('a flaw that has not been put right is refused again', async () => {
  for (const [name, reason] of [
    ['a row with a stray cell and a bad time', /soon/],
    ['GIFT with no right choice', /no right answer/],
    ['a Moodle essay', /no right answer/],
    ['JSON with a point off the grid', /whole numbers/],
  ])
    await assert.rejects(mend(CASES[name][0]), reason);
});

test('a skipped row that was stored as bare cells has its alternatives parted', () => {
  const stored = { prompt: 'Gas?', answers: [{ text: 'carbon dioxide | CO2', isRight: true }] };
  assert.deepEqual(mendedQuestion(formOfSkipped(stored), stored, ENGLISH).key.accepted, [
    'carbon dioxide',
    'CO2',
  ]);
});
