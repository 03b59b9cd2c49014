import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { claim } from '../../src/banks/typed/quiz.ts';
import { SURENESS } from '../../src/banks/reader.ts';
import { report } from '../helpers/banks.js';
import { outline, testEach } from './typed-outline.js';

const TWO = '1. Wet?\na) rain\nb) dust\n2. Hot?\na) ice\nb) fire\n';
const TWO_READ = ['Wet? *rain, dust', 'Hot? ice, *fire'];
const WET = ['Wet? *rain, dust'];
const UNKEYED = 'It has no right answer';

describe('labels', () => {
  for (const label of [
    '1. ',
    '1) ',
    '(1) ',
    '1.',
    '1.- ',
    '1 - ',
    'Q1 ',
    'Q.1) ',
    'Question 1: ',
    'Pregunta 1\n',
    '____ 1. ',
    'Q: ',
    'Question\u00a01:\u00a0',
    '',
  ])
    test(`a question may start with ${JSON.stringify(label)}`, async () =>
      assert.deepEqual(await outline(`${label}Wet?\n*a) rain\nb) dust`), WET));

  for (const [a, b] of [
    ['A. ', 'B. '],
    ['(a) ', '(b) '],
    ['[A] ', '[B] '],
    ['A: ', 'B: '],
    ['a.', 'b.'],
    ['A - ', 'B - '],
    ['- a) ', '- b) '],
    ['* a) ', '* b) '],
    ['• ', '• '],
    ['  1. ', '  2. '],
    ['i) ', 'ii) '],
    ['Option A: ', 'Option B: '],
    ['а) ', 'б) '],
    ['', ''],
  ])
    test(`choices may start with ${JSON.stringify([a, b])}`, async () =>
      assert.deepEqual(await outline(`Q1. Wet?\n${a}rain\n${b}dust\nKey: rain`), WET));

  for (const line of [
    'Ans. a',
    'Ans (a)',
    'Answer - A',
    'Correct: A',
    'The correct answer is A.',
    'Respuesta correcta: a) rain',
    'Bonne réponse : A',
    'Richtige Antwort: rain',
    'Đáp án: A',
    '答案：A',
    '✅ Answer: Option A',
    'Answer:\nA',
    'Answer: rain (a)',
    'Answer: A rain',
    'a',
  ])
    test(`the answer may be given as ${JSON.stringify(line)}`, async () =>
      assert.deepEqual(await outline(`Wet?\na) rain\nb) dust\n${line}`), WET));

  for (const choice of [
    '*a) rain',
    'a) *rain',
    'a) rain*',
    'a) rain ✓',
    '✓ a) rain',
    'a) rain (correct)',
    'a) rain (correcta)',
    'a) rain <- correct',
    '* a) rain',
  ])
    test(`the key may be marked as ${choice}`, async () =>
      assert.deepEqual(await outline(`1. Wet?\n${choice}\nb) dust`), WET));

  for (const list of [
    'Answers: a, b',
    'Answers: a b',
    'Answer: 1A, 2B',
    'Answer key: AB',
    'Answers: rain; fire',
    'Answers\na\nb',
    'Answer key:\n1. A\n2. B',
    'KEY\n1-a 2-b',
    'Respuestas: 1.(a) 2.(b)',
    'Answers: 1) rain, 2) fire',
    '1. a\n2. b',
    'Answers\n2\tB\n1\tA',
    'Solutions\nQ1: a) rain\n\nQ2: b) fire\n\nGood luck!',
    'Answers\n1. Wet?\nAnswer: a\n2. Hot?\nAnswer: b',
  ])
    test(`answers may be listed as ${JSON.stringify(list)}`, async () =>
      assert.deepEqual(await outline(`${TWO}\n${list}`), TWO_READ));
});

testEach('layouts', {
  'choices in rows, in columns, and on the question’s line': [
    '1. Odd?\na) 2  b) 3\nc) 4  d) 6\nKey: b\n2. Even?\nA. 1\tC. 8\nB. 3\tD. 5\nKey: C\n3. Prime? (a) 4 (b) 6 (c) 7 Answer: c\n4. Square? a) 2 *b) 4 c) 5',
    ['Odd? 2, *3, 4, 6', 'Even? 1, 3, *8, 5', 'Prime? 4, 6, *7', 'Square? 2, *4, 5'],
  ],
  'initials that look like letters of choices': [
    'A. Lincoln knew whom?\nA. Susan B. Anthony\nB. John C. Calhoun\nANSWER: A\n\nE. coli is what?\nA. Vitamin B.\nB. A germ\nANSWER: B',
    [
      'A. Lincoln knew whom? *Susan B. Anthony, John C. Calhoun',
      'E. coli is what? Vitamin B., *A germ',
    ],
  ],
  'stars that belong to a choice': [
    'Pointer?\nA. int*\nB. int\nC. *int\nANSWER: A',
    ['Pointer? *int*, int, *int'],
  ],
  'statements within a question': [
    '1. Consider:\n1. Ice floats.\n2. Iron floats.\nWhich hold?\n*a) 1 only\nb) Both\n2. Consider:\nA. Cats purr\nB. Dogs purr\nWhich hold?\n(a) B only\n*(b) A only\n3. Given:\nI. x\nII. y\n*a) I\nb) II',
    [
      'Consider: 1. Ice floats. 2. Iron floats. Which hold? *1 only, Both',
      'Consider: A. Cats purr B. Dogs purr Which hold? B only, *A only',
      'Given: I. x II. y *I, II',
    ],
  ],
  'statements within a question that has no number': [
    'Consider these:\n1. Ice floats.\n2. Iron floats.\nA. 1 only\nB. Both\nANSWER: A',
    ['Consider these: 1. Ice floats. 2. Iron floats. *1 only, Both'],
  ],
  'numbered choices': [
    '1. Wet?\n1) rain\n2) dust\nAnswer: 1\n2. Hot?\n1) ice\n2) fire\nAnswer: 2\n3. One more than 1?\n1) 2\n2) 3\nAnswer: 2',
    [...TWO_READ, '! The answer “2” could be one choice’s number, or another’s text'],
  ],
  'plain lines with one starred': ['Wet?\nrain*\ndust\n\nHot?\nice\nfire*', TWO_READ],
  'bullets under questions with no numbers': [
    'Wet?\n- rain (correct)\n- dust\n\nHot?\n- ice\n- fire (correct)',
    TWO_READ,
  ],
  'starred questions with nothing between': [
    'Wet?\n*a) rain\nb) dust\nHot?\na) ice\n*b) fire',
    TWO_READ,
  ],
  'blank lines everywhere': [
    '1. Wet?\n\na) rain\n\nb) dust\n\nKey: a\n\n2. Hot?\n\na) ice\n\nb) fire\n\nKey: b',
    TWO_READ,
  ],
  'a choice on two lines': [
    '1. Wet?\n*a) rain that\nfalls\nb) dust that\nblows\n2. Hot?\na) ice\n*b) fire',
    ['Wet? *rain that falls, dust that blows', TWO_READ[1]],
  ],
  pairs: [
    'Q: Sky?\nA: blue\nQ. Grass?\nA. green\nQ3: Coal?\nA3: black\nQ: Snow? A: white\nQuestion: Blood?\nAnswer: red | crimson.',
    ['Sky? = blue', 'Grass? = green', 'Coal? = black', 'Snow? = white', 'Blood? = red | crimson'],
  ],
  'pairs in Spanish': [
    'P: ¿Cielo?\nR: azul\n\nP: ¿Nieve?\nR: blanca',
    ['¿Cielo? = azul', '¿Nieve? = blanca'],
  ],
  'true, false and typed answers': [
    '1. Ice floats.\nAnswer: True. It is lighter.\n2. True or false: iron floats.\nAnswer: F\n3. Symbol for fluorine?\nAnswer: F\n4. 6 x 2? Answer: 12.',
    [
      'Ice floats. *True, False // It is lighter.',
      'True or false: iron floats. True, *False',
      'Symbol for fluorine? = F',
      '6 x 2? = 12',
    ],
  ],
  'several right': [
    '1. Wet?\na) rain\nb) dust\nc) fog\nKey: AC\n2. Hot?\n[*] fire\n[ ] ice\n[*] lava\n3. Cold?\na) ice\nb) sun\nc) snow\nKey: a) ice, c) snow',
    ['Wet? *rain, dust, *fog', 'Hot? *fire, ice, *lava', 'Cold? *ice, sun, *snow'],
  ],
  'explanations with steps, paragraphs and letters': [
    '1. Wet?\na) rain\nb) dust\nKey: a\nExplanation: Think.\n1. Look\n2. Feel\n\nSo it is.\n\n2. Hot?\na) ice\nb) fire\nKey: b\nExplanation:\na) is cold\nb) is not',
    [
      'Wet? *rain, dust // Think. 1. Look 2. Feel So it is.',
      'Hot? ice, *fire // a) is cold b) is not',
    ],
  ],
  'Respondus and text2qti': [
    'Quiz title: Mixed\n\nTitle: One\nPoints: 2\n1. Wet?\n... Water.\n*a) rain\nb) dust\n... Dry.\n\nType: F\n2. Sky?\na. blue\nb. azure\n\nType: E\n3. Discuss.\na. Anything\n\n4. Root of 4?\n= [1.9, 2.1]\n\n5. Grass?\n* green\n* lime\n\nType: MT\n6. Match.\na. cat = purr\nb. dog = bark',
    [
      'Wet? *rain, dust // Water.',
      'Sky? = blue | azure',
      'Root of 4? = 2',
      'Grass? = green | lime',
      'Match. cat _____ dog _____ = purr | bark',
      '! Its kind, “essay”, cannot be marked in a game',
    ],
  ],
});

testEach('what stands around the questions', {
  'a title, a form, rules and sections': [
    'Year 7 Weather\nName: ________  Date: ______\n\nInstructions:\n1. Use a pen.\n2. Do not talk.\n\nSection A: Choices\nCircle the correct answer.\n1. Wet?\n*a) rain\nb) dust\nSection B\n2. Hot?\na) ice\n*b) fire\n\nEnd of test',
    TWO_READ,
  ],
  'titles over questions with no numbers': [
    'Weather quiz\nName: ____\nWet?\nA. rain\nB. dust\nANSWER: A\n\nHeat and light\n\nHot?\nA. ice\nB. fire\nANSWER: B',
    TWO_READ,
  ],
  'a prompt of two paragraphs': [
    'Ann has two hats.\n\nHow many?\nA. 2\nB. 3\nANSWER: A',
    ['Ann has two hats. How many? *2, 3'],
  ],
  'a passage for the questions that it names': [
    'Read the text and answer questions 1 and 2.\nAnn has a red hat.\n\n1. Who?\nKey: Ann\n2. What colour?\nKey: red\n3. Two and two?\nKey: 4',
    ['Ann has a red hat. Who? = Ann', 'Ann has a red hat. What colour? = red', 'Two and two? = 4'],
  ],
  'a passage for its section': [
    '1. Sky?\nKey: blue\n\nRead the following passage.\n\nAnn has a hat.\n\n2. Who?\nKey: Ann\n\nPart 2\n3. Grass?\nKey: green',
    ['Sky? = blue', 'Ann has a hat. Who? = Ann', 'Grass? = green'],
  ],
  'a passage that nothing introduces': [
    'Ann went up the hill with her red hat on, and the wind took it.\n\n1. Who is in the story?\nKey: Ann',
    ['Ann went up the hill with her red hat on, and the wind took it. Who is in the story? = Ann'],
  ],
  'text that no question speaks of': [
    'Ann went up the hill with her red hat on, and the wind took it.\n\n1. Sky?\nKey: blue',
    [
      'Sky? = blue',
      '? The text “Ann went up the hill with her red hat on, and the wind took …” was left out',
    ],
  ],
  'a picture that is not there': [
    '1. What is X in the diagram above?\nKey: root',
    [
      'What is X in the diagram above? = root',
      '? It speaks of a picture that was not found with it',
    ],
  ],
  'an instruction without which a prompt means nothing': [
    'Write the plural:\n1. mouse\n2. ox\n\nAnswers\n1. mice\n2. oxen',
    ['Write the plural: mouse = mice', 'Write the plural: ox = oxen'],
  ],
});

const UNPAIRED = (answers, questions) =>
  Array(questions).fill(
    `! The list of answers does not pair off with the questions: it has ${answers}, for ${questions}`,
  );

testEach('lists of answers', {
  'too many': [`${TWO}Answers: a, b, a`, UNPAIRED(3, 2)],
  'too few': [`${TWO}3. Sky?\n\nAnswers\na\nb`, UNPAIRED(2, 3)],
  'one number left out': [
    `${TWO}3. Discuss.\n\nAnswers\n1. a\n2. b`,
    [...TWO_READ, `! ${UNKEYED}`],
  ],
  'a number to spare': [
    `${TWO}\nAnswers\n1. a\n2. b\n3. a`,
    [...TWO_READ, '? The list of answers has a number 3, but no question has'],
  ],
  'sections that start again': [
    `Part A\n${TWO}\nPart B\n1. Sky?\n2. Ice floats.\n\nAnswer key\nPart A\n1. a\n2. b\nPart B\n1. blue\n2. True`,
    [...TWO_READ, 'Sky? = blue', 'Ice floats. *True, False'],
  ],
  'one section’s answers, for two': [
    `Part A\n${TWO}\nPart B\n${TWO}\nAnswers\n1. a\n2. b`,
    UNPAIRED(2, 4),
  ],
  'a list after each round': [
    'Round 1\n1. Sky?\n2. Grass?\nAnswers\n1. blue\n2. green\n\nRound 2\n1. Coal?\n2. Snow?\nAnswers\n1. black\n2. white',
    ['Sky? = blue', 'Grass? = green', 'Coal? = black', 'Snow? = white'],
  ],
  'with reasons': [
    `${TWO}\nAnswers\n1. A — It is made of water.\n2. B\nIt burns.`,
    [`${TWO_READ[0]} // It is made of water.`, `${TWO_READ[1]} // It burns.`],
  ],
  'lines to write on': [
    '1. Sky?\nAnswer: ______\n2. Grass?\nAnswer:\n\nAnswers:\n1. blue\n2. green',
    ['Sky? = blue', 'Grass? = green'],
  ],
  'a second copy with the answers': [
    `${TWO}\nAnswer key\n\n1. Wet?\n*a) rain\nb) dust\n2. Hot?\na) ice\n*b) fire`,
    TWO_READ,
  ],
});

testEach('answers with less to mark them', {
  'after the question mark': [
    '1. Sky? blue\n2. Grass? (green)\n3. Coal?\nblack',
    [
      'Sky? = blue',
      'Grass? = green',
      'Coal? = black',
      '? What follows each question mark was taken for the answer',
    ],
  ],
  'a task after the question mark': [
    '1. Sky? Explain why.\n2. Grass? (2 marks)',
    [`! ${UNKEYED}`, `! ${UNKEYED}`],
  ],
  'a verdict after a statement': [
    '1. Ice floats. (True)\n2. Iron floats. FALSE\n3. Oil floats. True / False',
    ['Ice floats. *True, False', 'Iron floats. True, *False', `! ${UNKEYED}`],
  ],
  'one for each blank': [
    '1. ___ melts into ___.\nAnswer: ice, water',
    ['_____ melts into _____. = ice | water'],
  ],
  'in French': [
    'Question 1 (2 points)\nLa glace flotte.\nRéponse : vrai',
    ['La glace flotte. *Vrai, Faux'],
  ],
  'prompts that start like labels': [
    'Level: what does it do?\nA. x\nB. y\nANSWER: A\n\nChoose the correct spelling.\nOf “to get”\nA. receive\nB. recieve\nANSWER: A',
    ['Level: what does it do? *x, y', 'Choose the correct spelling. Of “to get” *receive, recieve'],
  ],
});

testEach('what is not guessed', {
  'choices that are put in order': [
    'Order them.\na) 2\nb) 3\nc) 1\nKey: c, a, b',
    ['! Its answer “c, a, b” puts the choices in order, and does not pick from them'],
  ],
  'the parts of an exam question': [
    '1. A ball falls.\n(a) How far?\n(b) How fast?\nAnswer: (a) 5 m\n(b) 10 m/s',
    ['! Its kind, “several questions in one item”, cannot be marked in a game'],
  ],
  'a letter with another choice’s words': [
    'Wet?\na) rain\nb) dust\nKey: a) dust',
    ['! The letter and the words of the answer “a) dust” do not agree'],
  ],
  'a letter with other words': [
    'Wet?\na) rain\nb) dust\nKey: a) snow',
    [
      'Wet? *rain, dust // snow',
      '? The words of the answer “a) snow” are not its choice’s, so only its letter was used',
    ],
  ],
  'a star and an answer line that differ': [
    'Wet?\n*a) rain\nb) dust\nKey: b',
    ['! Its right answer is given in two ways, which do not agree'],
  ],
  'a letter whose choices are lost': [
    `1. Wet?\na) rain\nb) dust\nKey: a\n2. Hot? ice / fire\nKey: b`,
    [...WET, '! Its answer “b” names a choice, but no choices were found'],
  ],
  'a model answer': [
    `Q: Why?\nA: ${'and so on '.repeat(8)}\nQ: How?\nA: Answers will vary.`,
    [
      '! Its answer is too long for a pupil to type exactly',
      '! Its kind, “essay”, cannot be marked in a game',
    ],
  ],
  'no keys at all': [TWO, [`! ${UNKEYED}`, `! ${UNKEYED}`]],
});

test('Aiken keeps its name and its numbers, from which its ids are made', async () => {
  const { format, questions } = await readBank('1. What is `2**3`?\nA. 8\nB. 6\nANSWER: A');
  assert.deepEqual(
    [format, questions[0].prompt, questions[0].id],
    ['aiken', ['1. What is `2**3`?'], 'q-4ba08sivdw'],
  );
  assert.equal((await readBank(`${TWO}Answers: a, b`)).format, 'typed');
});

test('a topic and a level go to their question', async () => {
  const { questions } = await report(
    'Topic: Rain\n1. Wet?\n*a) rain\nb) dust\nLevel: hard\n\n2. Hot?\na) ice\n*b) fire',
  );
  assert.deepEqual(
    questions.map(({ topic, level }) => [topic, level]),
    [
      ['Rain', 'hardest'],
      ['General', undefined],
    ],
  );
});

test('other formats are left to their readers', () => {
  for (const text of [
    '1. cat - gato\n2. dog - perro\n3. cow - vaca',
    'word: palabra\nbook: libro\nanswer: respuesta\npen: pluma',
    'Animals\n- cat: gato\n- dog: perro',
    'a: apple\nb: ball\nc: cat',
    'Sky?\nAnswer: {=blue ~red}\n\nGrass?\nAnswer: {=green ~red}',
    'Sky?,blue\nGrass?,green',
    'def ask():\n  show("Ready?")\n  wait()\n  mark()\n  save()\n  answer = read()',
  ])
    assert.equal(claim(text), undefined, text);
  assert.ok(claim(TWO).sureness > SURENESS.possible);
});

test('a passage that would multiply past the limit is refused', async () => {
  const questions = 'Q: Who?\nKey: Ann\n'.repeat(5000);
  await assert.rejects(
    readBank(`Read the text.\n${'Ann ran. '.repeat(1000)}\n\n${questions}`),
    /over 20 MB/,
  );
});

test('an enormous line costs only its own question, and countless lines are refused', async () => {
  assert.deepEqual(
    await outline(`1. Wet?\n*a) rain\nb) dust\n2. ${'\\(a'.repeat(1e5)}\n*a) x\nb) y`),
    [...WET, '! It has more than 50000 characters'],
  );
  await assert.rejects(readBank(`${TWO}${'x\n'.repeat(300_000)}`), /too long to read/);
});

test('a question in Aiken loses its number among other kinds', async () =>
  assert.deepEqual(await outline('1. Wet?\nA. rain\nB. dust\nAnswer: A\n2. Sky?\nAnswer: blue'), [
    'Wet? *rain, dust',
    'Sky? = blue',
  ]));

testEach('keys and labels that share a line with a choice', {
  'a plus among minuses is the key': [
    '1. Wet?\n+ rain\n- dust\n\n2. Hot?\n- ice\n+ fire',
    TWO_READ,
  ],
  'an arrow to the answer is no part of the choice': [
    '1. Wet?\nA. rain ← Answer: A\nB. dust\n\n2. Hot?\nA. ice\nB. fire -> Answer: B',
    TWO_READ,
  ],
  'the next label may end a choice’s line': [
    'Question 1:\nWet?\n*a) rain\nb) dust Question 2:\nHot?\na) ice\n*b) fire',
    TWO_READ,
  ],
  'a highlight in Markdown is the key, but a comparison is not': [
    '## Quiz\n\n1. Wet?\n- a. ==rain==\n- b. dust\n\n2. Equal?\n- a. x==y==z\n- b. ==no==',
    [...WET, 'Equal? x==y==z, *no'],
  ],
  'a lettered heading under a row of choices is neither a choice nor the key': [
    '1. Wet?\na. dust   b. sand   c. rain\nB. Essay\n1. Why is it wet?',
    [`! ${UNKEYED}`, `! ${UNKEYED}`],
  ],
  'choices after the question mark are not taken for an answer to type': [
    '1. Wet? rain, dust, sand\n2. Hot? ice, fire, snow',
    [`! ${UNKEYED}`, `! ${UNKEYED}`],
  ],
  'statements stay in a question whose choices are numbered': [
    '7. Study these.\nI. Rain is wet.\nII. Dust is wet.\nWhich hold?\n(1) only I\n(2) both\nAnswer Key: 1',
    ['Study these. I. Rain is wet. II. Dust is wet. Which hold? *only I, both'],
  ],
});

describe('text that is no quiz gives no questions', () => {
  const steps = Array.from({ length: 60 }, (_, at) => `${at + 1}. Turn bolt ${at + 1} twice.`);
  for (const [name, source] of Object.entries({
    'steps, of which a few have a solution': steps
      .map((step, at) => (at % 20 ? step : `${step}\nSolution: oil`))
      .join('\n'),
    'a program’s list of objects': ['Wet', 'Hot', 'Dry']
      .map(
        (word) => `{\n  question: "${word}?",\n  level: 1,\n  pick: [1, 2],\n  correct: "one",\n},`,
      )
      .join('\n'),
    'points for and against': '1. Wind power\n+ clean\n- fickle\n\n2. Coal\n+ steady\n- dirty',
  }))
    test(name, () => assert.rejects(readBank(source), { code: 'bad-questions' }));

  test('a rule above a quiz is not one of its questions', async () => {
    const rules = 'Keep to this layout\nAnswers: one for each\nPut nothing after them\n\n';
    const { questions } = await report(
      `${rules}1. Wet?\n*a) rain\nb) dust\n2. Hot?\na) ice\n*b) fire`,
    );
    assert.deepEqual(
      questions.map(({ prompt }) => prompt),
      ['Wet?', 'Hot?'],
    );
  });
});

test('the manual’s quiz loses its numbers, and its Aiken question keeps its id', async () => {
  const manual = readFileSync(
    new URL('../../docs/teachers/your-questions.md', import.meta.url),
    'utf8',
  );
  const [, quiz] = /```\n([^`]+)```/.exec(manual);
  const { questions, skipped, warnings } = await readBank(quiz);
  const [alone] = (await readBank(quiz.split('\n\n')[1])).questions;
  assert.deepEqual(
    questions.map(({ prompt }) => String(prompt)),
    ['Which river runs through Cairo?', 'Which sea is the saltiest?', 'How long is the Thames?'],
  );
  assert.deepEqual([questions[1].id, skipped, warnings], [alone.id, [], []]);
});
