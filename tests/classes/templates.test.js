import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { correctSet } from '../../src/server/classes/sets.ts';
import { projectOf } from '../../src/teach/reports/new-game.ts';
import { bankFrom } from '../helpers/banks.js';
import { bankOf, enter, playUntil, QUIZ } from '../helpers/rooms.js';
import {
  answerOn,
  doHomework,
  enterRoom,
  IS_POSTGRES,
  newClass,
  openHomework,
  rightly,
  serveClasses,
  setHomework,
  sprintOn,
  sums,
  workOn,
} from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const timesTen = (values, more) => ({
  prompt: '[[a]] times ten',
  answer: '[[10*a]]',
  variables: `a = ${values}`,
  ...more,
});
const ENDLESS = timesTen('1000..900000');
const THREE = timesTen('1..3');

const tenfold = (prompt) => String(10 * parseInt(prompt));
/** Each dealing gets a wrong answer of its own. */
const plusTen = (prompt) => String(10 + parseInt(prompt));

const scoreOf = async (pupil, id) => (await workOn(pupil, id)).attempts.at(-1).score;
const openQuestionOn = ({ snapshot }) => snapshot.view.own[0].question;

function assertHeardNoTemplate(device) {
  assert.doesNotMatch(JSON.stringify(device.heard), /\[\[(a|10\*a)\]\]|"template"|"variables"/);
}

test('homework is as long as a template’s dealings allow, and none of them is a repeat', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const { Ana } = year7.pupils;
  for (const [template, length] of [
    [ENDLESS, 8],
    [THREE, 3],
  ]) {
    const assignmentId = await setHomework(year7, [template], { questions: 8 });
    assert.equal(new Set(await doHomework(Ana, assignmentId, tenfold)).size, length);
    const { attempts } = await year7.call('readPupilAnswers', { pupilId: Ana.id, assignmentId });
    assert.deepEqual(
      attempts[0].answers.map(({ isRepeat }) => isRepeat),
      Array(length).fill(false),
    );
    assert.equal(attempts[0].score, 1);
  }

  const mixed = [THREE, ...sums(1, 2)];
  const set = await year7.call('saveSet', { id: 's', title: 'S', version: 0, bank: bankOf(mixed) });
  assert.deepEqual([set.questionCount, set.variety], [3, 5]);
  const id = await setHomework(year7, mixed, { questions: 20 });
  await doHomework(Ana, id, (prompt) => (/ten/.test(prompt) ? tenfold : rightly)(prompt));
  assert.equal(await scoreOf(Ana, id), 1);
});

test('a dealing outlasts a restart, and no device hears its template, its key or its id', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana']);
  const { Ana } = year7.pupils;
  const id = await setHomework(year7, [ENDLESS], { questions: 4 });
  const before = await openHomework(Ana, id);
  await until(() => openQuestionOn(before));
  const prompt = plainText(openQuestionOn(before).prompt);
  assert.doesNotMatch(JSON.stringify(before.heard), new RegExp(`"${tenfold(prompt)}"|"q-\\w+~`));
  before.close();

  await server.restart();
  // Only PostgreSQL is shared by processes.
  const other = IS_POSTGRES ? await server.startAnother() : server;
  const after = await openHomework({ ...Ana, server: other }, id);
  const prompts = await answerOn(after, tenfold);
  assert.deepEqual([prompts[0], new Set(prompts).size, await scoreOf(Ana, id)], [prompt, 4, 1]);

  const game = { game: QUIZ, bank: bankOf([ENDLESS]), options: { minutes: 0.01 } };
  const classic = await openHomework(Ana, await setHomework(year7, undefined, { game }));
  await playUntil([classic]);
  [before, after, classic].forEach(assertHeardNoTemplate);
});

test('the reports count a template once, and keep each dealing’s answers apart', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana', 'Ben', 'Cai', 'Dev']);
  const { Dev, ...others } = year7.pupils;
  // Each pupil sees the choices in an order of their own, and 0 is offered in every dealing.
  const template = timesTen('1..3', { wrong: ['[[a+10]]', '[[100*a]]', '0'] });
  const id = await setHomework(year7, [template], { questions: 3 });
  for (const pupil of Object.values(others))
    await doHomework(pupil, id, (prompt) => (parseInt(prompt) === 2 ? '12' : tenfold(prompt)));
  await doHomework(Dev, id, () => '0');

  const { items, questions } = await year7.call('readReport');
  assert.deepEqual(items, [{ item: items[0].item, right: 6, asked: 12 }]);
  const [{ item, question, wrongAnswers, dealtFrom }] = questions;
  const counted = (groups) => groups.map(({ said, count }) => `${plainText(said)}: ${count}`);
  assert.equal(plainText(question.prompt), '2 times ten');
  assert.deepEqual(counted(wrongAnswers), ['12: 3', '0: 1']);
  assert.deepEqual(question.key.choices.map(plainText), ['0', '12', '20', '200']);
  assert.deepEqual(question.key.right, [2]);

  const { dealings } = await year7.call('readQuestionAnswers', { item });
  const lines = dealings.map(
    (each) => `${plainText(each.question.prompt)} ${counted(each.groups)}`,
  );
  assert.deepEqual(lines.sort(), [
    '1 times ten 10: 3,0: 1',
    '2 times ten 12: 3,0: 1',
    '3 times ten 30: 3,0: 1',
  ]);

  // The class has the template even when nothing else does.
  const { own } = projectOf('Again', [dealtFrom]);
  assert.deepEqual(own.questions, unpackBank(bankOf([template])).questions);
  const set = await year7.call('saveSet', { id: 's', title: 'S', version: 0, bank: packBank(own) });
  assert.equal(set.variety, 3);
});

test('an answer is accepted for one dealing, and no key is changed', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana', 'Ben', 'Cai']);
  const { Ana, Ben, Cai } = year7.pupils;
  const bank = bankOf([THREE]);
  await year7.call('saveSet', { id: 'set', title: 'Set', version: 0, bank });
  const id = await setHomework(year7, [THREE], { questions: 3 });
  await doHomework(Ana, id, () => '7');
  const playing = await openHomework(Ben, id);
  const [{ question }] = (await year7.call('readReport')).questions;

  const { questions, attempts } = await year7.call('readPupilAnswers', { pupilId: Ana.id });
  const { said } = attempts[0].answers[0];
  const accept = { type: 'accept', questionId: question.id, said };
  assert.equal((await year7.call('correct', { correction: accept })).gained, 1);
  await answerOn(playing, () => '7');
  await doHomework(Cai, id, () => '7');
  for (const pupil of [Ana, Ben, Cai]) assert.equal(await scoreOf(pupil, id), 1 / 3);

  const { key, answer, working } = questions.find((each) => each.id !== question.id);
  const refusalOf = async (questionId) => {
    const correction = { type: 'key', questionId, key, answer, working };
    assert.deepEqual(unpackBank(correctSet(bank, [correction])), unpackBank(bank));
    return (await year7.tryCall('correct', { correction })).refused;
  };
  assert.equal(await refusalOf(question.id), 'dealtKey');
  assert.equal(await refusalOf(bankFrom([THREE])[0].id), 'noQuestion');
  assert.equal((await year7.call('readSet', { id: 'set' })).version, 1);
});

test('review brings back the latest wording of a template, with new numbers', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server, ['Ana']);
  const { Ana } = year7.pupils;
  const missed = [];
  for (const explanation of ['Add a nought.', 'Move each digit one place.']) {
    const id = await setHomework(year7, [{ ...ENDLESS, explanation }]);
    missed.push(...(await doHomework(Ana, id, plusTen)));
  }

  server.setTime('2030-03-11T09:00Z');
  const id = await setHomework(year7, sums(1, 10), { hasReview: true });
  const device = await openHomework(Ana, id);
  const prompts = await answerOn(device, rightly);
  const reviewed = prompts.filter((prompt) => /ten/.test(prompt));
  assert.deepEqual(reviewed, [prompts[4]]);
  assert.ok(!missed.includes(prompts[4]));
  assertHeardNoTemplate(device);
  const [{ asked, dealtFrom }] = (await year7.call('readReport')).questions;
  assert.equal(asked, 3);
  assert.equal(plainText(dealtFrom.template.explanation), 'Move each digit one place.');
  const [{ working }] = device.snapshot.view.own[0].missed;
  assert.equal(plainText(working[0]), 'Move each digit one place.');
});

test('a library family is dealt in the room’s language, and is one question in reports and review', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server, ['Ana']);
  const { Ana } = year7.pupils;
  const game = sprintOn(undefined, { topics: 'multiply-facts' });
  const inSpanish = { ...game, language: { tag: 'es-MX', translations: [] } };
  const play = async (id) => doHomework(Ana, await id, () => '1');
  const english = await play(setHomework(year7, undefined, { game, questions: 3 }));
  const spanish = await play(setHomework(year7, undefined, { game: inSpanish, questions: 3 }));
  assert.deepEqual(
    [english, spanish].flat().map((prompt) => prompt.includes('¿')),
    [false, false, false, true, true, true],
  );
  const { items, questions } = await year7.call('readReport');
  assert.deepEqual(items, [{ item: 'multiply-facts', right: 0, asked: 6 }]);
  assert.equal(projectOf('Again', [questions[0].question]).settings.topics, 'multiply-facts');

  server.setTime('2030-03-11T09:00Z');
  await play(setHomework(year7, sums(1, 5), { hasReview: true }));
  const after = await year7.call('readReport');
  assert.equal(after.items.find(({ item }) => item === 'multiply-facts').asked, 7);
});

test('a live sprint’s most missed has a template once, with one dealing’s wrong answers', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben']);
  const door = await year7.call('playLive', { game: sprintOn([THREE]) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const devices = await Promise.all(
    Object.values(year7.pupils).map((each) => enterRoom(each, door)),
  );
  await teacher.ask({ type: 'start', starts: 0 });
  for (const device of devices) await answerOn(device, plusTen, 3);
  await teacher.ask({ type: 'end' });

  const { missed } = await teacher.ask({ type: 'missed' });
  assert.equal(missed.length, 1);
  const [{ question, wrongAnswers, solution, ...counts }] = missed;
  const prompt = plainText(question.prompt);
  assert.deepEqual(counts, { asked: 6, missed: 6, isExample: true });
  assert.equal(plainText(solution.answer), tenfold(prompt));
  assert.deepEqual(
    wrongAnswers.map(({ said, count }) => [plainText(said), count]),
    [[plusTen(prompt), 2]],
  );
  devices.forEach(assertHeardNoTemplate);
});
