import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packBank, unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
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

const questionOf = (entry) => unpackBank(bankOf([entry])).questions[0];

const CAPITAL = { prompt: 'Capital of Australia?', answer: 'Sydney', wrong: ['Canberra', 'Perth'] };
const QUESTIONS = [CAPITAL, ...sums(1, 3)];
const saying = (city) => (prompt) => (prompt === CAPITAL.prompt ? city : rightly(prompt));

function keyOf(old, changes) {
  const { key, answer, working } = questionOf({ ...old, ...changes });
  return { type: 'key', questionId: questionOf(old).id, key, answer, working };
}

const CANBERRA = keyOf(CAPITAL, { answer: 'Canberra', wrong: ['Sydney', 'Perth'] });

const scoreOf = async (pupil, id) => (await workOn(pupil, id)).attempts.at(-1).score;
const scoresOf = (pupils, id) =>
  Promise.all(Object.values(pupils).map((each) => scoreOf(each, id)));

test('a corrected key moves everyone’s marks: finished, under way and yet to come', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai', 'Dev']);
  const other = await newClass(server, ['Eve'], { token: year7.token });
  const { Ana, Ben, Cai, Dev } = year7.pupils;
  await year7.call('saveSet', { id: 'set', title: 'Set', version: 0, bank: bankOf(QUESTIONS) });
  const id = await setHomework(year7, QUESTIONS);
  const othersId = await setHomework(other, QUESTIONS);
  await doHomework(Ana, id, saying('Canberra'));
  await doHomework(Ben, id, saying('Sydney'));
  await doHomework(other.pupils.Eve, othersId, saying('Sydney'));
  const playing = await openHomework(Cai, id);
  await answerOn(playing, saying('Canberra'), 3);

  const trial = await year7.call('correct', { correction: CANBERRA, isTrial: true });
  assert.deepEqual(await scoresOf({ Ana, Ben }, id), [3 / 4, 1]);
  assert.deepEqual(await year7.call('correct', { correction: CANBERRA }), trial);
  const changeFor = (pupil) => trial.scores.find(({ pupilId }) => pupilId === pupil.id);
  assert.deepEqual(changeFor(Ana), { pupilId: Ana.id, assignmentId: id, before: 3 / 4, after: 1 });
  assert.deepEqual(changeFor(Ben), { pupilId: Ben.id, assignmentId: id, before: 1, after: 3 / 4 });
  await answerOn(playing, saying('Canberra'));
  assert.equal(playing.snapshot.view.own[0].score, 1);
  const late = await openHomework(Dev, id);
  await answerOn(late, saying('Perth'));
  assert.equal(plainText(late.snapshot.view.own[0].missed[0].answer), 'Canberra');

  await server.restart();
  assert.deepEqual(await scoresOf(year7.pupils, id), [1, 3 / 4, 1, 3 / 4]);
  assert.equal(await scoreOf(other.pupils.Eve, othersId), 1);
  const { bank, version } = await year7.call('readSet', { id: 'set' });
  assert.deepEqual([plainText(unpackBank(bank).questions[0].answer), version], ['Canberra', 2]);
  const again = await year7.call('correct', { correction: CANBERRA });
  assert.deepEqual(again, { gained: 0, lost: 0, scores: [] });
});

test('an accepted answer is right for all who give it, until it is withdrawn', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana', 'Ben', 'Cai', 'Dev']);
  const { Ana, Ben, Cai, Dev } = year7.pupils;
  const gas = { prompt: 'What do plants take in?', answer: 'carbon dioxide' };
  const id = await setHomework(year7, [gas]);
  await doHomework(Ana, id, () => 'fizzy gas');
  await doHomework(Ben, id, () => 'Fizzy  Gas');
  await doHomework(Cai, id, () => 'oxygen');
  const about = { questionId: questionOf(gas).id, said: ['fizzy gas'] };
  const { gained } = await year7.call('correct', { correction: { type: 'accept', ...about } });
  await doHomework(Dev, id, () => 'FIZZY gas');
  assert.deepEqual([gained, ...(await scoresOf(year7.pupils, id))], [2, 1, 1, 0, 1]);

  await year7.call('correct', { correction: keyOf(gas, { answer: 'oxygen' }) });
  assert.deepEqual(await scoresOf(year7.pupils, id), [1, 1, 1, 1]);
  await year7.call('correct', { correction: { type: 'withdraw', ...about } });
  assert.deepEqual(await scoresOf(year7.pupils, id), [0, 0, 1, 0]);

  const refusalOf = async (correction) => (await year7.tryCall('correct', { correction })).refused;
  assert.equal(await refusalOf(keyOf(gas, { wrong: ['a', 'b'] })), 'otherKind');
  assert.equal(await refusalOf({ ...keyOf(gas, {}), key: { kind: 'text' } }), 'malformed');
  assert.equal(await refusalOf(CANBERRA), 'noQuestion');
});

test('goals and classic games follow too, but homework that ended at its goal stays whole', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben']);
  const { Ana, Ben } = year7.pupils;
  const only = { prompt: 'Say it', answer: 'guess' };
  const toGoal = await setHomework(year7, [only], { goal: 3 });
  await doHomework(Ana, toGoal, () => 'guess');
  await doHomework(Ben, toGoal, () => 'guess', 2);
  const game = { game: QUIZ, bank: bankOf([only]), options: { minutes: 0.01 } };
  const classic = await setHomework(year7, undefined, { game, questions: 2 });
  await playUntil([await openHomework(Ana, classic)]);
  const door = await year7.call('playLive', { game: sprintOn([only], { goal: 4 }) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const live = await enterRoom(Ben, door);
  await teacher.ask({ type: 'start', starts: 0 });
  await answerOn(live, () => 'other', 2);

  await year7.call('correct', { correction: keyOf(only, { answer: 'other' }) });
  assert.deepEqual(await scoresOf({ Ana, Ben }, toGoal), [1, 0]);
  assert.equal((await workOn(Ana, toGoal)).attempts[0].right, 0);
  assert.equal(await scoreOf(Ana, classic), 0);
  await until(() => live.snapshot.view.own[0].progress === 2);
  await teacher.ask({ type: 'close' });
  assert.equal((await year7.call('readClass')).assignments.at(-1).finishedCount, 1);
  assert.equal(await scoreOf(Ben, (await year7.call('readClass')).assignments.at(-1).id), 2 / 4);
});

/** Homework of one question that has this key. Each answer is given as the choices that it picks. */
async function setChoices(schoolClass, key) {
  const question = { ...questionOf(CAPITAL), key: { kind: 'choice', ordered: true, ...key } };
  const game = { ...sprintOn(), bank: packBank({ questions: [question], pictures: {} }) };
  const id = await setHomework(schoolClass, undefined, { game, questions: 1 });
  const correct = (correction) =>
    schoolClass.call('correct', { correction: { questionId: question.id, ...correction } });
  return {
    id,
    correct,
    answer: (pupil, picks) => doHomework(pupil, id, () => picks),
    makeRight: (right) =>
      correct({ type: 'key', key: { ...question.key, right }, answer: ['Other'], working: [] }),
  };
}

test('corrections tell choices apart by pictures and formatting, and not by order', async () => {
  const server = await serveClasses();
  const picture = (name) => [{ tag: 'img', attributes: { src: `bank:${name}` }, children: [] }];
  const pictures = ['a', 'b', 'c'].map(picture);
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai']);
  const { Ana, Ben, Cai } = year7.pupils;
  const several = await setChoices(year7, { choices: pictures, right: [0, 1], several: true });
  await several.answer(Ana, [1, 2]);
  await several.answer(Ben, [2, 0]);
  await several.makeRight([1, 2]);
  await several.answer(Cai, [2, 1]);
  assert.deepEqual(await scoresOf(year7.pupils, several.id), [1, 0, 1]);
  await several.correct({ type: 'accept', said: [...pictures[0], ', ', ...pictures[2]] });
  assert.equal(await scoreOf(Ben, several.id), 1);

  const choices = [['8'], ['2', { tag: 'sup', children: ['3'] }], ['23']];
  const single = await setChoices(year7, { choices, right: [0] });
  await single.answer(Ana, 1);
  await single.answer(Ben, 2);
  await single.makeRight([0, 1]);
  assert.deepEqual(await scoresOf({ Ana, Ben }, single.id), [1, 0]);
});

test('a new key leaves each form of a question its own choices, and skips any that it cannot fit', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana', 'Ben']);
  const { Ana, Ben } = year7.pupils;
  // A question's id comes from its prompt and its right answer, so these all share one.
  const forms = [undefined, ['Hobart', 'Darwin'], ['Canberra', 'Darwin'], CAPITAL.wrong];
  const ids = [];
  for (const wrong of forms) {
    ids.push(await setHomework(year7, [{ ...CAPITAL, wrong }]));
    await doHomework(Ana, ids.at(-1), () => 'Sydney');
  }
  const open = await openHomework(Ben, ids[3]);
  await year7.call('correct', { correction: CANBERRA });
  await answerOn(open, () => 'Sydney');
  const [{ answer }] = open.snapshot.view.own[0].missed;
  assert.equal(plainText(answer), 'Canberra', 'a question that was open shows its new answer');
  assert.deepEqual(await Promise.all(ids.map((id) => scoreOf(Ana, id))), [1, 1, 0, 0]);
  await doHomework(Ben, ids[2], (_, { choices }) => {
    assert.deepEqual(choices.map(plainText).sort(), ['Canberra', 'Darwin', 'Sydney']);
    return 'Canberra';
  });
  assert.equal(await scoreOf(Ben, ids[2]), 1);
});

const onPostgres = { skip: !IS_POSTGRES && 'only PostgreSQL is shared by processes' };

test(
  'a change through one process holds for a pupil who is playing on another',
  onPostgres,
  async () => {
    const server = await serveClasses();
    const second = await server.startAnother();
    const year7 = await newClass(server, ['Ana', 'Ben']);
    const { Ana, Ben } = year7.pupils;
    const only = { prompt: 'Say it', answer: 'this' };
    const id = await setHomework(year7, [only], { goal: 10 });
    await doHomework(Ben, id, () => 'that', 1);
    const device = await openHomework({ ...Ana, server: second }, id);
    await year7.call('correct', { correction: keyOf(only, { answer: 'that' }) });
    // Their room has most likely not heard yet, and the stored mark must be right even so.
    await answerOn(device, () => 'that', 1);
    assert.equal(await scoreOf(Ana, id), 1 / 10);
    await until(() => device.snapshot.view.own[0].progress === 1);
    await year7.call('resetCodes', { pupilIds: [Ana.id] });
    assert.equal((await until(() => device.news.out)).refused, 'signedOut');
  },
);
