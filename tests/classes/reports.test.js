import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { plainText } from '../../src/engine/questions/prose.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { judge } from '../../src/protocol/classes/tallies.ts';
import {
  gradesCsv,
  progressCsv,
  questionsCsv,
  workCsv,
} from '../../src/teach/reports/csv-files.ts';
import { gradesOf } from '../../src/teach/reports/grades.ts';
import { mergeTopics } from '../../src/teach/reports/merge-topics.ts';
import { currentAssignments, workGridOf } from '../../src/teach/reports/work-status.ts';
import { bankFrom } from '../helpers/banks.js';
import { bankOf, enter, isAsked, playUntil, QUIZ } from '../helpers/rooms.js';
import {
  answerOn,
  call,
  doHomework,
  enterRoom,
  newClass,
  openHomework,
  rightly,
  serveClasses,
  setHomework,
  sprintOn,
  sums,
  wronglyAt,
} from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

/** What the teacher's page has to draw and export from. */
const dataOf = async (schoolClass, scope) => ({
  t: ENGLISH,
  details: await schoolClass.call('readClass'),
  report: await schoolClass.call('readReport', scope),
});

const rowsIn = (csv) => Papa.parse(csv.replace('\uFEFF', '')).data;
const linesIn = (csv) => rowsIn(csv).map((row) => row.join('|'));
const namesOf = (pupils) => pupils.map(({ name }) => name);

/** Each pupil's statuses, with the score and the number of attempts of any work. */
function gridIn(data) {
  const grid = workGridOf(data);
  const describe = ({ status, work }) =>
    work ? [status, work.counting.score, work.attemptCount] : status;
  return Object.fromEntries(
    grid.pupils.map((pupil) => [pupil.name, grid.rowOf(pupil).map(describe)]),
  );
}

const describeQuestion = ({ question, right, asked, wrongAnswers, timeOuts }) => [
  plainText(question.prompt),
  `${asked - right} of ${asked}`,
  plainText(question.answer),
  ...wrongAnswers.map(({ said, count }) => `${plainText(said)} × ${count}`),
  ...(timeOuts ? [`out of time × ${timeOuts}`] : []),
];

test('the report says who has done each homework and live game, and which attempt counts', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai', 'Dev']);
  const { Ana, Ben, Cai } = year7.pupils;
  await year7.call('changeClass', { takesRequests: true });
  await call(server, 'askToJoin', { classId: year7.classId, name: 'Waiting' });
  const terms = { title: 'First', due: '2030-03-08T16:00', attempts: 2 };
  const first = await setHomework(year7, sums(1, 4), terms);
  await doHomework(Ana, first, wronglyAt(1));
  await doHomework(Ana, first, wronglyAt(1, 2));
  await doHomework(Cai, first, rightly, 1);

  // It is a minute past four in Madrid.
  server.setTime('2030-03-08T15:01Z');
  await doHomework(Ben, first, wronglyAt(1, 2));

  server.setTime('2030-03-11T09:00Z');
  const door = await year7.call('playLive', { game: sprintOn(sums(1, 4), { goal: 4 }) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const device = await enterRoom(Ben, door);
  await teacher.ask({ type: 'start', starts: 0 });
  await answerOn(device, rightly, 1);
  await teacher.ask({ type: 'end' });

  server.setTime('2030-03-14T09:00Z');
  const second = await setHomework(year7, sums(5, 6), { title: 'Second', due: '2030-03-15T16:00' });
  await setHomework(year7, sums(7, 8), { title: 'Not open', opens: '2030-04-01T09:00' });
  await doHomework(Cai, second, rightly);

  const data = await dataOf(year7);
  assert.deepEqual(gridIn(data), {
    Ana: [['done', 3 / 4, 2], 'absent', 'notStarted'],
    Ben: [['late', 2 / 4, 1], ['done', 1 / 4, 1], 'notStarted'],
    Cai: [['unfinished', 1 / 4, 1], 'absent', ['done', 1, 1]],
    Dev: ['missing', 'absent', 'notStarted'],
  });
  assert.deepEqual(
    currentAssignments(data).map(({ title }) => title),
    ['Second', 'First'],
  );
  const [header, ...rows] = rowsIn(workCsv(data));
  assert.equal(rows.length, 4 * 3);
  const bens = Object.fromEntries(header.map((column, at) => [column, rows[3][at]]));
  assert.deepEqual(
    ['Pupil', 'Assignment', 'Due', 'Status', 'Score %', 'Right'].map((column) => bens[column]),
    ['Ben', 'First', '2030-03-08 16:00:00', 'Late', '50', '2'],
  );

  assert.deepEqual(gridIn(await dataOf(year7, { weeks: 1 })).Ana, ['absent', 'notStarted']);
  await year7.call('changeHomework', {
    ...terms,
    assignmentId: first,
    due: '2030-03-20T16:00',
    counts: 'latest',
    takesLateWork: true,
  });
  assert.deepEqual(gridIn(await dataOf(year7, { assignmentId: first })), {
    Ana: [['done', 2 / 4, 2]],
    Ben: [['done', 2 / 4, 1]],
    Cai: [['unfinished', 1 / 4, 1]],
    Dev: ['notStarted'],
  });
});

test('questions are ranked by their misses, with their commonest wrong answers', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai', 'Dev', 'Eva']);
  const capital = { prompt: 'Capital of Australia?', answer: 'Canberra' };
  const wrongKey = { prompt: 'Capital of Peru?', answer: 'Cusco' };
  const questions = [capital, wrongKey, ...sums(1, 1)];
  const id = await setHomework(year7, questions);
  const answers = {
    Ana: ['Sydney', 'Lima'],
    Ben: ['sydney', 'Lima'],
    Cai: ['Sydney', 'Lima'],
    Dev: ['=Perth', 'Cusco'],
    Eva: ['Canberra', 'Cusco'],
  };
  for (const [name, [australia, peru]] of Object.entries(answers)) {
    const given = { [capital.prompt]: australia, [wrongKey.prompt]: peru };
    await doHomework(year7.pupils[name], id, (prompt) => given[prompt] ?? rightly(prompt));
  }
  // On the way to a goal, the one question is asked again and again. Only its first showing counts.
  const toGoal = await setHomework(year7, sums(2, 2), { goal: 3 });
  await doHomework(year7.pupils.Ana, toGoal, () => '7', 3);

  const report = await year7.call('readReport');
  assert.deepEqual(report.questions.map(describeQuestion), [
    [capital.prompt, '4 of 5', 'Canberra', 'Sydney × 3', '=Perth × 1'],
    [wrongKey.prompt, '3 of 5', 'Cusco', 'Lima × 3'],
    ['2 + 100', '1 of 1', '102', '7 × 1'],
  ]);
  const narrowed = await year7.call('readReport', { assignmentId: toGoal });
  assert.deepEqual(narrowed.items, [{ item: report.items[2].item, right: 0, asked: 1 }]);

  const [{ key, answer, working }] = bankFrom([{ ...wrongKey, answer: 'Lima' }]);
  const questionId = report.questions[1].question.id;
  await year7.call('correct', { correction: { type: 'key', questionId, key, answer, working } });
  const items = report.items.map(({ item }) => item);
  const all = await year7.call('readQuestionReports', { items: [...items, 'unknown'] });
  assert.deepEqual(all.questions[1].question.key, key);
  assert.deepEqual(
    rowsIn(questionsCsv(all.questions, ENGLISH)).map((row) =>
      [row[0], ...row.slice(2, 11)].join('|'),
    ),
    [
      'Question|Asked|Missed|Missed %|Out of time|Right answer|Wrong answer 1|Times given 1|Wrong answer 2|Times given 2',
      "Capital of Australia?|5|4|80|0|Canberra|Sydney|3|'=Perth|1",
      'Capital of Peru?|5|2|40|0|Lima|Cusco|2||',
      '2 + 100|1|1|100|0|102|7|1||',
      '1 + 100|5|0|0|0|101||||',
    ],
  );

  const other = await newClass(server, ['Zoe'], { token: year7.token });
  const empty = await other.call('readReport');
  assert.deepEqual([empty.assignments, empty.work, empty.items, empty.progress], [[], [], [], []]);
  assert.deepEqual(await other.call('readQuestionReports', { items }), { questions: [] });
  assert.equal((await other.tryCall('readReport', { assignmentId: id })).refused, 'noAssignment');
  assert.equal((await other.tryCall('readReport', { weeks: 0 })).refused, 'malformed');
});

test('a built-in family is one question, and running out of time is no wrong answer', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const { Ana } = year7.pupils;
  const game = sprintOn(undefined, { topics: 'function-value' });
  const family = await setHomework(year7, undefined, { game, questions: 3 });
  // Each is given a wrong answer of its own, which tells which was the example.
  const given = new Map();
  await doHomework(Ana, family, (prompt) => {
    given.set(prompt, String(901 + given.size));
    return given.get(prompt);
  });
  // Only a classic game's questions have a clock.
  const classic = { game: QUIZ, bank: bankOf(sums(1, 1)), options: { timeScale: 0.01 } };
  const timed = await setHomework(year7, undefined, { game: classic, questions: 1 });
  const device = await openHomework(Ana, timed);
  await playUntil([device], () => isAsked(device)() || !!device.snapshot.view.feedback);
  await until(() => device.snapshot.view.feedback);

  const { questions } = await year7.call('readReport');
  const [[prompt, misses, , ...wrongAnswers], unanswered] = questions.map(describeQuestion);
  assert.deepEqual([questions[0].item, misses], ['function-value', '3 of 3']);
  assert.deepEqual(wrongAnswers, [`${given.get(prompt)} × 1`]);
  assert.deepEqual(unanswered, ['1 + 100', '1 of 1', '101', 'out of time × 1']);
});

test('each pupil is followed by topic through the class’s own weeks', async () => {
  const server = await serveClasses('2030-03-25T09:00Z');
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai']);
  const { Ana, Ben, Cai } = year7.pupils;
  const questions = [...sums(1, 10, 'Adding'), ...sums(11, 11, '=Rare')];
  const id = await setHomework(year7, questions, { attempts: 2 });
  await doHomework(Ana, id, rightly);
  await doHomework(Ben, id, wronglyAt(1, 2, 3, 4, 5, 6, 11));
  // The clocks have gone forward in Madrid, where it is now half an hour before Monday, and then after.
  server.setTime('2030-03-31T21:30Z');
  await doHomework(Cai, id, wronglyAt(1), 11);
  server.setTime('2030-03-31T22:30Z');
  await doHomework(Ana, id, wronglyAt(1, 2, 3));

  assert.deepEqual(linesIn(progressCsv(await dataOf(year7))), [
    'Pupil|Topic|Week of|Right|Asked|Right %|Lately %|Before %|Status',
    "Ana|'=Rare|2030-03-25|1|1|100|100||Too few",
    "Ana|'=Rare|2030-04-01|1|1|100|100||Too few",
    'Ana|Adding|2030-03-25|10|10|100|70|100|Slipping',
    'Ana|Adding|2030-04-01|7|10|70|70|100|Slipping',
    "Ben|'=Rare|2030-03-25|0|1|0|0||Too few",
    'Ben|Adding|2030-03-25|4|10|40|40||Behind',
    "Cai|'=Rare|2030-03-25|1|1|100|100||Too few",
    'Cai|Adding|2030-03-25|9|10|90|90||Keeping up',
  ]);
  assert.deepEqual(linesIn(progressCsv(await dataOf(year7, { weeks: 1 }))).slice(1), [
    "Ana|'=Rare|2030-04-01|1|1|100|100||Too few",
    'Ana|Adding|2030-04-01|7|10|70|70||Keeping up',
  ]);
});

test('a pupil is judged on ten answers or more, in whole weeks', () => {
  const verdictOn = (weeks) =>
    judge(
      weeks.split(' ').map((week) => {
        const [right, asked] = week.split('/').map(Number);
        return { right, asked };
      }),
    ).verdict;
  const expected = {
    '0/9': 'tooFew',
    '0/9 1/1': 'behind',
    '5/10': 'steady',
    '0/20 9/10': 'steady',
    '9/9 5/10': 'steady',
    '15/20 5/10': 'slipping',
    '37/50 5/10': 'steady',
    '10/10 9/9 0/2': 'steady',
  };
  for (const [weeks, verdict] of Object.entries(expected))
    assert.equal(verdictOn(weeks), verdict, weeks);
});

test('a gradebook’s file has distinct columns, and nobody whose grades it could only erase', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server);
  const list = { columns: ['Student', 'SIS User ID'], idColumns: [1], platform: 'canvas' };
  const listed = ['=1+1', 'Ben', 'Cai'].map((name, at) => ({ name, cells: [name, `00${at}`] }));
  await year7.call('addPupils', { list, pupils: listed });
  await year7.call('addPupils', { pupils: [{ name: 'Dev', cells: [] }] });
  await year7.readPupils();
  const { '=1+1': Formula, Ben, Cai, Dev } = year7.pupils;
  const ids = [];
  for (const title of ['=Sums', '=Sums', '=sums', 'Nobody did it'])
    ids.push(await setHomework(year7, sums(1, 3), { title }));
  await doHomework(Formula, ids[0], wronglyAt(1));
  await doHomework(Formula, ids[1], wronglyAt(1, 2, 3));
  await doHomework(Formula, ids[2], rightly);
  await doHomework(Ben, ids[1], rightly, 1);
  await doHomework(Cai, ids[0], rightly, 0);
  await doHomework(Dev, ids[3], rightly);

  const data = await dataOf(year7);
  const { noId, ungraded, withBlanks, isFinal } = gradesOf(data);
  assert.deepEqual([noId, ungraded, withBlanks].map(namesOf), [['Dev'], ['Cai'], ['Ben']]);
  assert.equal(isFinal, false);
  assert.deepEqual(linesIn(gradesCsv(data)), [
    "Student|SIS User ID|'=Sums|'=Sums 2030-03-04|'=sums 2030-03-04 (2)",
    'Points Possible||100|100|100',
    "'=1+1|000|66.67|0|100",
    'Ben|001||33.33|',
  ]);

  const second = await dataOf(year7, { assignmentId: ids[1] });
  const linesWith = (list) => linesIn(gradesCsv({ ...second, details: { ...data.details, list } }));
  assert.deepEqual(linesWith({ ...list, platform: 'brightspace' }), [
    "Student|SIS User ID|'=Sums 2030-03-04 Points Grade|End-of-Line Indicator",
    "'=1+1|000|0|#",
    'Ben|001|33.33|#',
  ]);
  assert.deepEqual(linesWith(undefined), ["Name|'=Sums 2030-03-04", "'=1+1|0", 'Ben|33.33']);
});

test('a teacher’s topic and a built-in one of the same name are judged together', () => {
  const week = (monday, right, asked) => ({ monday, right, asked });
  const merged = mergeTopics(
    [
      { pupilId: 'ana', topic: 'fractions', weeks: [week('2030-03-11', 1, 4)] },
      {
        pupilId: 'ana',
        topic: 'Fractions',
        weeks: [week('2030-03-04', 2, 3), week('2030-03-11', 1, 3)],
      },
      { pupilId: 'ben', topic: 'Fractions', weeks: [week('2030-03-04', 1, 1)] },
      { pupilId: 'ben', topic: 'Rivers', weeks: [week('2030-03-04', 0, 1)] },
    ],
    ENGLISH,
  );
  assert.deepEqual(
    merged.map(({ pupilId, topic, verdict }) => `${pupilId} ${topic} ${verdict}`),
    ['ana fractions behind', 'ben fractions tooFew', 'ben Rivers tooFew'],
  );
  assert.deepEqual(merged[0].weeks, [week('2030-03-04', 2, 3), week('2030-03-11', 2, 7)]);
});
