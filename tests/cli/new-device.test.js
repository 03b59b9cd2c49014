// In a quick game, a teacher hands a pupil's seat to their new device.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as rooms from '../helpers/rooms.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { typedQuestions } from '../helpers/sprints.js';
import * as teaching from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const { QUIZ } = rooms;

const idOf = (device) => device.news.room.you;

const handOver = (giver, old, fresh) =>
  giver.ask({ type: 'transferSeat', member: idOf(old), newcomer: idOf(fresh) });

const untilCutOff = (...devices) => until(() => devices.every(({ socket }) => !socket.connected));

async function assertHandedOver(device, url) {
  const { refused, values } = await device.enter(url);
  assert.deepEqual([refused, values], ['noSeat', { handedOver: 1 }]);
}

test('in a sprint the new device gets the name, the marks and the open question, through a kill', async () => {
  const server = await rooms.serve();
  const { url } = server;
  const { code, teacher, players } = await sprints.startSprint(url, QUIZ, ['Ana'], sprints.QUICK);
  const [old] = players;
  await sprints.answerAll(old, [true, false, true]);
  await sprints.goOn(old);
  const { question } = sprints.ownOf(old);
  const fresh = await rooms.enter(url, { code, game: QUIZ, name: 'Ana 2' });
  await until(() => fresh.snapshot);
  await sprints.answer(fresh, true);

  const order = { type: 'transferSeat', member: idOf(old), newcomer: idOf(fresh) };
  assert.deepEqual(await teacher.ask(order), {});
  await untilCutOff(old, fresh);
  assert.equal(fresh.news.out, undefined);
  assert.equal((await teacher.ask(order)).refused, 'noMember');

  await server.restart();
  await assertHandedOver(old, url);
  assert.deepEqual(await fresh.enter(url), {});
  assert.deepEqual(
    fresh.news.room.people.map(({ name }) => name),
    ['Ana'],
  );
  assert.deepEqual(sprints.ownOf(fresh).question, question);
  await sprints.answer(fresh, true);
  await teacher.enter(url);
  assert.deepEqual(
    teacher.news.class.pupils.map(({ name, figures }) => [name, figures.right, figures.asked]),
    [['Ana', 3, 4]],
  );
});

test('in a classic game the seat moves with its open question, and can be moved again', async () => {
  const server = await teaching.serveClasses();
  // Only PostgreSQL can be shared by two processes.
  const second = teaching.IS_POSTGRES ? await server.startAnother() : server;
  const bank = rooms.bankOf(typedQuestions(40));
  const opening = { options: { board: rooms.LADDERS }, bank };
  const { code, teacher, players } = await rooms.openClass(
    server.url,
    QUIZ,
    ['Ana', 'Ben'],
    opening,
  );
  await rooms.start(teacher, players);
  await rooms.playUntil(players, () => players.some((player) => rooms.isAsked(player)()));
  let old = players.find((player) => rooms.isAsked(player)());
  const seat = idOf(old);
  const { question } = old.snapshot.view;

  for (const url of [second.url, server.url]) {
    const fresh = await rooms.enter(url, { code, game: QUIZ, name: 'New phone' });
    assert.deepEqual(await handOver(teacher, old, fresh), {});
    await untilCutOff(old, fresh);
    await assertHandedOver(old, url);
    assert.deepEqual(await fresh.enter(url), {});
    assert.equal(idOf(fresh), seat);
    assert.deepEqual(fresh.snapshot.view.question, question);
    old = fresh;
  }
  assert.deepEqual(await old.ask(old.nextMove), {});
});

test('only the teacher of a quick game can hand a seat over, and only to someone else', async () => {
  const server = await teaching.serveClasses();
  const { teacher, players } = await rooms.openClass(server.url, QUIZ, ['Ana', 'Ben']);
  const [ana, ben] = players;
  assert.equal((await handOver(ben, ana, ben)).refused, 'notHost');
  assert.equal((await handOver(teacher, ana, ana)).refused, 'noMember');

  const table = await rooms.openTable(server.url, QUIZ, ['Cleo', 'Dan']);
  const [host, friend] = table.players;
  assert.equal((await handOver(host, friend, host)).refused, 'notHost');

  const schoolClass = await teaching.newClass(server, ['Eva', 'Finn']);
  const door = await schoolClass.call('playLive', { game: teaching.sprintOn(typedQuestions(5)) });
  const eva = await teaching.enterRoom(schoolClass.pupils.Eva, door);
  const finn = await teaching.enterRoom(schoolClass.pupils.Finn, door);
  const owner = await teaching.enterRoom(schoolClass, { code: door.code });
  assert.equal((await handOver(owner, eva, finn)).refused, 'notInClass');
});
