import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { MOST_LISTED } from '../../src/protocol/classes/answers.ts';
import { itemOf } from '../../src/server/classes/items.ts';
import { zipData } from '../../src/teach/answers/export/zip-data.ts';
import { draftOf, readDraft } from '../../src/teach/answers/key-draft.ts';
import { bankFrom } from '../helpers/banks.js';
import { doHomework, newClass, serveClasses, setHomework, sprintOn } from '../helpers/teaching.js';

const QUESTIONS = [
  { prompt: 'Capital of Peru?', answer: 'Lima', topic: 'Places' },
  { prompt: 'Largest planet?', answer: 'Saturn', wrong: ['Jupiter', 'Mars'], topic: 'Space' },
];
const [CAPITAL, PLANET] = bankFrom(QUESTIONS);

const saying = (capital, planet) => (prompt) => (/Peru/.test(prompt) ? capital : planet);

function keyFor(question, lists, more) {
  const { corrected } = readDraft(question, { ...draftOf(question), lists, ...more }, ENGLISH);
  return corrected;
}

const correctPlanet = (schoolClass, choice) =>
  schoolClass.call('correct', {
    correction: {
      type: 'key',
      questionId: PLANET.id,
      ...keyFor(PLANET, [{ right: [PLANET.key.choices.map(plainText).indexOf(choice)] }]),
    },
  });

const changeCapital = (schoolClass, type, said) =>
  schoolClass.call('correct', { correction: { type, questionId: CAPITAL.id, said: [said] } });

/** Ana's second attempt is late, and is her best. */
async function classWithWork(server) {
  const schoolClass = await newClass(server);
  await schoolClass.call('addPupils', {
    list: { columns: ['ID'], idColumns: [0] },
    pupils: [
      { name: 'Ana', cells: ['1001'] },
      { name: 'Benedict', cells: ['2002'] },
      { name: '=1+1', cells: ['3003'] },
    ],
  });
  await schoolClass.readPupils();
  const { Ana, Benedict, '=1+1': Sum } = schoolClass.pupils;
  const terms = { attempts: 2, due: '2030-03-08T16:00' };
  const assignmentId = await setHomework(schoolClass, QUESTIONS, terms);
  await doHomework(Ana, assignmentId, saying('Cusco', 'Jupiter'));
  await doHomework(Benedict, assignmentId, saying('cusco', 'Saturn'));
  await doHomework(Sum, assignmentId, saying('Quito', 'Jupiter'));
  server.setTime('2030-03-09T09:00Z');
  await doHomework(Ana, assignmentId, saying('Lima', 'Jupiter'));
  return { schoolClass, assignmentId };
}

async function groupsOf(schoolClass, question) {
  const { dealings } = await schoolClass.call('readQuestionAnswers', { item: itemOf(question) });
  assert.equal(dealings.length, 1);
  const lineOf = ({ said, count, rightCount, isAccepted }) =>
    `${plainText(said).toLowerCase()} ${rightCount}/${count}${isAccepted ? ' accepted' : ''}`;
  return [plainText(dealings[0].question.answer), ...dealings[0].groups.map(lineOf).sort()];
}

async function attemptsOf(schoolClass, { id: pupilId }, assignmentId) {
  const read = await schoolClass.call('readPupilAnswers', { pupilId, assignmentId });
  const lineOf = ({ question, said, isCorrect, isAccepted }) => {
    const verdict = isAccepted ? 'accepted' : isCorrect ? 'right' : 'wrong';
    return `${plainText(said)} ${verdict} (${plainText(read.questions[question].answer)})`;
  };
  return read.attempts.map(({ score, counts, isLate, answers }) => [
    { score, counts, isLate },
    ...answers.map(lineOf).sort(),
  ]);
}

test('answers are read by pupil and by question, and follow each correction', async () => {
  const { schoolClass, assignmentId } = await classWithWork(await serveClasses());
  const { Ana, Benedict } = schoolClass.pupils;
  assert.deepEqual(await attemptsOf(schoolClass, Ana, assignmentId), [
    [{ score: 0, counts: false, isLate: false }, 'Cusco wrong (Lima)', 'Jupiter wrong (Saturn)'],
    [{ score: 0.5, counts: true, isLate: true }, 'Jupiter wrong (Saturn)', 'Lima right (Lima)'],
  ]);
  assert.deepEqual(await groupsOf(schoolClass, CAPITAL), [
    'Lima',
    'cusco 0/2',
    'lima 1/1',
    'quito 0/1',
  ]);
  assert.deepEqual(await schoolClass.call('readCorrections'), { corrections: [] });

  await changeCapital(schoolClass, 'accept', 'Cusco');
  await correctPlanet(schoolClass, 'Mars');
  await correctPlanet(schoolClass, 'Jupiter');
  assert.deepEqual(await attemptsOf(schoolClass, Ana, assignmentId), [
    [{ score: 1, counts: true, isLate: false }, 'Cusco accepted (Lima)', 'Jupiter right (Jupiter)'],
    [{ score: 1, counts: false, isLate: true }, 'Jupiter right (Jupiter)', 'Lima right (Lima)'],
  ]);
  assert.deepEqual(await groupsOf(schoolClass, PLANET), ['Jupiter', 'jupiter 3/3', 'saturn 0/1']);
  assert.equal((await groupsOf(schoolClass, CAPITAL))[1], 'cusco 2/2 accepted');
  await changeCapital(schoolClass, 'withdraw', 'CUSCO');
  assert.equal((await groupsOf(schoolClass, CAPITAL))[1], 'cusco 0/2');

  const { corrections } = await schoolClass.call('readCorrections');
  assert.deepEqual(
    corrections.map(({ correction, question, gained, lost, scores }) => [
      `${correction.type}: ${plainText(question.answer)} to ${plainText(correction.answer ?? correction.said)}`,
      { gained, lost, scores: scores.length },
    ]),
    [
      ['accept: Lima to Cusco', { gained: 2, lost: 0, scores: 2 }],
      ['key: Saturn to Mars', { gained: 0, lost: 1, scores: 1 }],
      ['key: Mars to Jupiter', { gained: 3, lost: 0, scores: 3 }],
      ['withdraw: Lima to CUSCO', { gained: 0, lost: 2, scores: 2 }],
    ],
  );
  assert.deepEqual(corrections[1].scores, [
    { pupilId: Benedict.id, assignmentId, before: 1, after: 0.5 },
  ]);
});

test('a class reads nothing of another class that was set the same questions', async () => {
  const server = await serveClasses();
  const { schoolClass: other, assignmentId: othersWork } = await classWithWork(server);
  await correctPlanet(other, 'Jupiter');
  const own = await newClass(server, ['Dev'], { token: other.token });
  const { Dev } = own.pupils;
  const refusalOf = async (name, input) => (await own.tryCall(name, input)).refused;
  assert.equal(await refusalOf('readQuestionAnswers', { item: itemOf(PLANET) }), 'noQuestion');
  assert.equal(await refusalOf('readQuestionAnswers', { item: '\0' }), 'malformed');
  assert.equal(await refusalOf('readPupilAnswers', { pupilId: other.pupils.Ana.id }), 'noPupil');
  assert.equal(
    await refusalOf('readPupilAnswers', { pupilId: Dev.id, assignmentId: othersWork }),
    'noAssignment',
  );

  await doHomework(Dev, await setHomework(own, QUESTIONS), saying('Lima', 'Mars'));
  assert.deepEqual(await groupsOf(own, PLANET), ['Saturn', 'mars 0/1']);
  assert.deepEqual(await attemptsOf(own, Dev), [
    [{ score: 0.5, counts: true, isLate: false }, 'Lima right (Lima)', 'Mars wrong (Saturn)'],
  ]);
  assert.deepEqual(await own.call('readCorrections'), { corrections: [] });
});

test('a built-in family is listed by dealing, up to a limit', async () => {
  const schoolClass = await newClass(await serveClasses(), ['Ana', 'Ben', 'Cy', 'Di', 'Ed']);
  const pupils = Object.values(schoolClass.pupils);
  const item = 'function-value';
  const assignmentId = await setHomework(schoolClass, undefined, {
    game: { ...sprintOn(undefined, { topics: item }), title: 'Functions' },
    questions: 10,
  });
  const doing = pupils.map((pupil) => doHomework(pupil, assignmentId, () => '999'));
  const prompts = new Set((await Promise.all(doing)).flat());
  const read = () => schoolClass.call('readQuestionAnswers', { item });
  const { dealings, unlistedDealings } = await read();
  assert.equal(dealings.length, MOST_LISTED.dealings);
  assert.equal(dealings.length + unlistedDealings, prompts.size);

  const listed = dealings.map(({ question }) => question.id);
  const reading = pupils.map(({ id }) => schoolClass.call('readPupilAnswers', { pupilId: id }));
  const questions = (await Promise.all(reading)).flatMap((work) => work.questions);
  const questionId = questions.find(({ id }) => !listed.includes(id)).id;
  const { said } = dealings[0].groups[0];
  await schoolClass.call('correct', { correction: { type: 'accept', questionId, said } });
  assert.deepEqual(
    (await read()).dealings.map(({ question, groups }) => [question.id, groups[0].isAccepted]),
    [...listed.map((id) => [id, false]), [questionId, true]],
  );
});

async function exported(schoolClass, pupil) {
  const { name, bytes } = await zipData(schoolClass, schoolClass.classId, ENGLISH, pupil?.id);
  const texts = Object.entries(unzipSync(bytes)).map(([file, csv]) => [file, strFromU8(csv)]);
  const files = Object.fromEntries(texts);
  const columnsOf = (file, ...headers) =>
    Papa.parse(files[file], { header: true }).data.map((row) =>
      headers.map((header) => row[header]).join(' | '),
    );
  return { name, everything: Object.values(files).join('\n'), columnsOf };
}

test('an export has all of a class or of one pupil, and no code', async () => {
  const { schoolClass } = await classWithWork(await serveClasses());
  const { Ana, Benedict } = schoolClass.pupils;
  await schoolClass.call('changePupil', { pupilId: Ana.id, extraTime: 1.5 });
  await schoolClass.call('addPupils', {
    list: { columns: ['Login'], idColumns: [0] },
    pupils: [{ name: 'Dev', cells: ['dev4'] }],
  });
  await correctPlanet(schoolClass, 'Jupiter');
  await changeCapital(schoolClass, 'accept', 'Quito');

  const all = await exported(schoolClass);
  assert.equal(all.name, '7B-2030-03-09.zip');
  assert.deepEqual(all.columnsOf('pupils.csv', 'Pupil', 'ID', 'Login', 'Time for questions'), [
    "'=1+1 | 3003 |  | Usual time",
    'Ana | 1001 |  | Half as long again',
    'Benedict | 2002 |  | Usual time',
    'Dev |  | dev4 | Usual time',
  ]);
  assert.deepEqual(all.columnsOf('assignments.csv', 'Assignment', 'Due', 'Attempts allowed'), [
    'Practice | 2030-03-08 16:00:00 | 2',
  ]);
  assert.equal(all.columnsOf('answers.csv', 'Question').length, 8);
  assert.equal(all.columnsOf('changes-to-marks.csv', 'Pupil').length, 5);
  for (const { code } of [Ana, Benedict]) assert.ok(!all.everything.includes(code));

  const own = await exported(schoolClass, Ana);
  assert.equal(own.name, '7B-Ana-2030-03-09.zip');
  assert.doesNotMatch(own.everything, /Benedict|Dev|Login|1\+1|2002|3003|Quito|cusco|became/);
  assert.deepEqual(own.columnsOf('attempts.csv', 'Attempt', 'Counts', 'Late', 'Score out of 100'), [
    '1 | No | No | 50',
    '2 | Yes | Yes | 100',
  ]);
  assert.match(own.columnsOf('attempts.csv', 'Started')[1], /^2030-03-09 10:0\d:\d\d$/);
  const answerColumns = ['Attempt', 'Question', 'Answer as given', 'Marked right', 'Right answer'];
  assert.deepEqual(own.columnsOf('answers.csv', ...answerColumns).sort(), [
    '1 | Capital of Peru? | Cusco | No | Lima',
    '1 | Largest planet? | Jupiter | Yes | Jupiter',
    '2 | Capital of Peru? | Lima | Yes | Lima',
    '2 | Largest planet? | Jupiter | Yes | Jupiter',
  ]);
  assert.deepEqual(
    own.columnsOf('changes-to-marks.csv', 'Old key', 'New key', 'Score before', 'Score after'),
    ['Saturn | Jupiter | 0 | 50', 'Saturn | Jupiter | 50 | 100'],
  );
});

test('a corrected key is read as the editor reads it, and is answered as the old one was', () => {
  const [length, word, gaps, several, point] = bankFrom([
    { prompt: 'How long is it?', answer: '5 cm', explanation: { html: 'Use a <b>ruler</b>' } },
    { prompt: 'The opposite of false?', answer: 'ture' },
    { prompt: '___ and ___', gaps: ['salt', { answer: 'sugar', wrong: 'pepper' }] },
    { prompt: 'Which are even?', answer: ['2', '3'], choices: ['2', '3', '4'] },
    { prompt: 'Plot it.', kind: 'drag', answer: [[1, 2]] },
  ]);
  const typed = (...texts) => ({ texts, marking: {} });
  const verdicts = (question, lists, ...responses) => {
    const corrected = { ...question, ...keyFor(question, lists) };
    return responses.map((response) => markResponse(corrected, response, ENGLISH).correct);
  };
  assert.deepEqual(verdicts(length, [typed('6 cm ± 0.5')], '6.4 cm', '5 cm'), [true, false]);
  assert.equal(keyFor(word, [typed('true')]).key.kind, 'text');
  assert.deepEqual(
    verdicts(gaps, [typed('salt', 'oil'), { right: [1] }], ['oil', 'pepper'], ['salt', 'sugar']),
    [true, false],
  );
  assert.deepEqual(verdicts(several, [{ right: [0, 2] }], ['2', '4'], ['2']), [true, false]);
  assert.deepEqual(verdicts(PLANET, [{ right: [1, 2] }], 'Mars', 'Saturn'), [true, false]);
  assert.deepEqual(verdicts(point, [typed('(2, -1)')], [[2, -1]], [[1, 2]]), [true, false]);

  assert.deepEqual(keyFor(length, [typed('6 cm')]).working, length.working);
  assert.deepEqual(keyFor(word, [typed('true')], { explanation: 'A <b>.' }).working, [['A <b>.']]);
  assert.equal(keyFor(gaps, [typed(' '), { right: [1] }]), undefined);
  assert.equal(keyFor(PLANET, [{ right: [] }]), undefined);
});
