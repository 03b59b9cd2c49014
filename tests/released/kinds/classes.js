// A class after two weeks: a library, homework that is finished and half done, a live game,
// corrections, and missed questions that are due to come back.
import assert from 'node:assert/strict';
import { newToken } from '../../../scripts/lib/room-client.js';
import { unpackBank } from '../../../src/banks/packed.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { ADMIN_KEY, bankOf, enter, ESCAPE, QUIZ } from '../../helpers/rooms.js';
import * as teaching from '../../helpers/teaching.js';
import { until } from '../../helpers/until.js';
import { classFacts, pick } from './class-facts.js';
import { answering, QUESTIONS, responseTo, rightly } from './every-kind.js';
import { flagsFor, sampleOfServer, START, timeToOpen } from './stored-server.js';

const { answerOn, call, doHomework, enterRoom, openHomework, setHomework, sprintOn } = teaching;

const PASSPHRASE = 'only for this sample';
const MISKEYED = { prompt: 'Capital of Australia?', answer: 'Sydney', wrong: ['Canberra'] };
const FIRST_WEEK = [...QUESTIONS.slice(2), MISKEYED];
const TABLES = sprintOn(undefined, { topics: 'multiply-facts' });

const questionOf = (entry) => unpackBank(bankOf([entry])).questions[0];

/** Gives a pupil who names the right capital, and is wrong at the prompts that fit `slips`. */
const slippingAt = (slips) => (prompt) =>
  prompt === MISKEYED.prompt ? 'Canberra' : responseTo(prompt, !slips?.test(prompt));

async function setUpClass(server) {
  const year7 = await teaching.newClass(server);
  const pupils = ['Ana', 'Ben', 'Zoë'].map((name, at) => ({ name, cells: [name, `100${at}`] }));
  await year7.call('addPupils', { list: { columns: ['Name', 'ID'], idColumns: [1] }, pupils });
  await year7.call('changeClass', { takesRequests: true });
  await call(server, 'askToJoin', { classId: year7.classId, name: 'Newcomer' });
  await year7.readPupils();
  await year7.call('changePupil', { pupilId: year7.pupils.Ben.id, extraTime: 1.5 });
  await year7.call('saveSet', {
    id: 'set',
    title: 'Every kind',
    version: 0,
    bank: bankOf(QUESTIONS),
  });
  const settings = { pace: 'sprint', goal: '12' };
  await year7.call('saveGame', {
    id: 'game',
    title: 'Mixed',
    game: ESCAPE,
    settings,
    setId: 'set',
    version: 0,
  });
  return year7;
}

async function teachFirstWeek(year7) {
  const { Ana, Ben, Zoë } = year7.pupils;
  const terms = { title: 'First week', due: '2024-03-08T16:00', attempts: 2 };
  const id = await setHomework(year7, FIRST_WEEK, terms);
  await doHomework(Ana, id, slippingAt(/Cairo/));
  await doHomework(Ana, id, slippingAt(/Cairo/));
  await doHomework(Ben, id, slippingAt(/Expand|Bastille| pi/));
  year7.server.setTime('2024-03-09T09:00Z');
  await doHomework(Zoë, id, slippingAt());

  const { key, answer, working } = questionOf({
    ...MISKEYED,
    answer: 'Canberra',
    wrong: ['Sydney'],
  });
  const questionId = questionOf(MISKEYED).id;
  await year7.call('correct', { correction: { type: 'key', questionId, key, answer, working } });
  const { attempts, questions } = await year7.call('readPupilAnswers', { pupilId: Ben.id });
  const { question, said } = attempts[0].answers.find(({ response }) => response === '3');
  await year7.call('correct', {
    correction: { type: 'accept', questionId: questions[question].id, said },
  });
}

async function playLive({ server, token, pupils, call }) {
  const game = { ...TABLES, game: ESCAPE, title: 'Tables, live' };
  const door = await call('playLive', { game });
  const dashboard = await enter(server.url, { code: door.code, token });
  const devices = [await enterRoom(pupils.Ana, door), await enterRoom(pupils.Ben, door)];
  assert.deepEqual(await dashboard.ask({ type: 'start', starts: 0 }), {});
  await answerOn(devices[0], rightly, 4);
  await answerOn(devices[1], answering('yn'), 4);
  assert.deepEqual(await dashboard.ask({ type: 'end' }), {});
}

async function libraryFacts(call) {
  const { games, sets } = await call('readDesk');
  const { bank } = await call('readSet', { id: sets[0].id });
  return {
    games: games.map((game) => pick(game, 'title', 'game', 'settings', 'setId', 'version')),
    sets: sets.map((set) => pick(set, 'id', 'title', 'questionCount', 'variety')),
    prompts: unpackBank(bank).questions.map(({ prompt }) => plainText(prompt)),
  };
}

async function factsOf(server, { classId, tokens }) {
  const asTeacher = (name, input) => call(server, name, input, tokens.teacher);
  return {
    library: await libraryFacts(asTeacher),
    class: await classFacts((name, input) => asTeacher(name, { classId, ...input })),
    colleaguesClasses: (await call(server, 'readDesk', {}, tokens.colleague)).classes.map(
      ({ name }) => name,
    ),
  };
}

async function questionOn(device) {
  await until(() => device.snapshot.actions[0]?.type === 'answer');
  return plainText(device.snapshot.view.own[0].question.prompt);
}

export async function make() {
  const server = await teaching.serveClasses(START);
  const year7 = await setUpClass(server);
  const { Ana, Ben } = year7.pupils;
  const [share, colleague] = [newToken(), newToken()];
  await year7.call('shareClass', { share });
  await call(server, 'acceptShare', { share }, colleague);
  await teachFirstWeek(year7);

  server.setTime('2024-03-12T09:00Z');
  await playLive(year7);
  const halfDone = await setHomework(year7, QUESTIONS, {
    title: 'Second week',
    due: '2024-03-15T16:00',
  });
  const device = await openHomework(Ben, halfDone);
  await answerOn(device, answering('ynyn'), 4);
  await until(() => device.snapshot.actions.length);
  if (device.snapshot.actions[0].type !== 'answer') await device.ask(device.nextMove);
  const openQuestion = await questionOn(device);
  device.close();
  const task = {
    game: { ...TABLES, game: QUIZ },
    questions: 5,
    hasReview: true,
    due: '2024-03-15T16:00',
  };
  const withReview = await setHomework(year7, undefined, task);
  await fetch(`${server.url}/admin/passphrase`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${ADMIN_KEY}` },
    body: JSON.stringify({ passphrase: PASSPHRASE }),
  });

  const tokens = { teacher: year7.token, colleague, Ana: Ana.token, Ben: Ben.token };
  const known = { classId: year7.classId, tokens, halfDone, withReview };
  const { now } = await year7.call('readDesk');
  // Ben will get the rest right.
  const [soFar] = (await teaching.workOn(Ben, halfDone)).attempts;
  const [asked, missed] = [QUESTIONS.length, soFar.asked - soFar.right];
  const holds = {
    ...(await factsOf(server, known)),
    openQuestion,
    finished: { score: (asked - missed) / asked, right: asked - missed, asked },
    reviewed: ['Which river runs through Cairo?'],
  };
  return {
    'a class after two weeks': { stored: { ...known, ...sampleOfServer(server, now) }, holds },
  };
}

export async function open(stored) {
  const { tokens, halfDone, withReview } = stored;
  const server = await teaching.serveClasses(timeToOpen(stored), ...(await flagsFor(stored)));
  const pupilWith = (token) => ({
    server,
    token,
    call: (name, input) => call(server, name, input, token),
  });
  const [ana, ben] = [pupilWith(tokens.Ana), pupilWith(tokens.Ben)];
  const facts = await factsOf(server, stored);

  const device = await openHomework(ben, halfDone);
  const openQuestion = await questionOn(device);
  await answerOn(device, rightly);
  const [attempt] = (await teaching.workOn(ben, halfDone)).attempts;
  const prompts = await doHomework(ana, withReview, rightly);

  const newClass = (passphrase) =>
    teaching.tryCall(
      server,
      'createClass',
      { name: '8A', timeZone: 'UTC', passphrase },
      newToken(),
    );
  assert.deepEqual(
    [(await newClass('a guess')).status, (await newClass(PASSPHRASE)).status],
    [403, 200],
  );
  return {
    ...facts,
    openQuestion,
    finished: pick(attempt, 'score', 'right', 'asked'),
    reviewed: prompts.filter((prompt) => !prompt.includes('×')),
  };
}
