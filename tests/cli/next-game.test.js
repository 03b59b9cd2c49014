// A class goes on to another game, or other questions, under the same code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import * as rooms from '../helpers/rooms.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { until } from '../helpers/until.js';

const { QUIZ, ESCAPE, PUZZLE } = rooms;
const { answerAll, giveGame, sprintOpening } = sprints;

const OTHER_QUESTIONS = [{ prompt: 'Question 77?', answer: 'a77' }];

/** Ana has two right, and Ben one, out of a minimum of four. */
async function finishedClass(url) {
  const options = { minQuestions: 4 };
  const room = await sprints.startSprint(url, QUIZ, ['Ana', 'Ben'], options);
  await answerAll(room.players[0], [true, true]);
  await answerAll(room.players[1], [true]);
  await room.teacher.ask({ type: 'teams', count: 2 });
  await room.teacher.ask({ type: 'end' });
  return room;
}

/** The server lets every device go, and each comes in again, as a page does by itself. */
async function comeBack(url, { teacher, players }, game) {
  await until(() => [teacher, ...players].every(({ socket }) => !socket.connected));
  assert.deepEqual(await teacher.enter(url), {});
  for (const player of players) {
    player.greeting.game = game;
    assert.deepEqual(await player.enter(url), {});
  }
}

const scoresIn = ({ news }) => news.class.pupils.map(({ scores }) => scores);

test('the class keeps its code, names, teams and results, through a kill at each step', async () => {
  const server = await rooms.serve();
  const { url } = server;
  const room = await finishedClass(url);
  const { teacher, players } = room;
  const opening = { ...sprintOpening({}, OTHER_QUESTIONS), title: 'Second' };
  assert.deepEqual(await giveGame(url, teacher, ESCAPE, opening), {});
  await server.restart();
  const { refused, values } = await players[0].enter(url);
  assert.deepEqual([refused, values.game], ['otherGame', ESCAPE]);
  players[0].close();

  await comeBack(url, room, ESCAPE);
  const { isNextGameReady, teams, title } = teacher.news.class;
  assert.deepEqual([isNextGameReady, teams, title], [true, 2, 'Second']);
  assert.deepEqual(scoresIn(teacher), [[0.5], [0.25]]);
  await rooms.start(teacher, players, 1);
  assert.deepEqual(await sprints.answer(players[1], true), ['Question 77?']);
  await teacher.ask({ type: 'end' });

  await server.restart();
  await comeBack(url, room, ESCAPE);
  assert.deepEqual(scoresIn(teacher), [
    [0.5, 0],
    [0.25, 1],
  ]);
  assert.deepEqual(
    teacher.news.class.games.map(({ game }) => game),
    [QUIZ, ESCAPE],
  );
});

test('a teacher can change their mind before starting, and go from a sprint to a classic game', async () => {
  const { url } = await rooms.serve();
  const room = await finishedClass(url);
  const { teacher, players } = room;
  assert.deepEqual(await giveGame(url, teacher, ESCAPE, sprintOpening()), {});
  assert.deepEqual(await giveGame(url, teacher, PUZZLE, { options: { difficulty: 'easy' } }), {});
  await comeBack(url, room, PUZZLE);
  await rooms.start(teacher, players, 1);
  await until(() => players[0].snapshot.actions[0]?.type === 'slide');
  await until(() => teacher.news.class.round === 2);
  assert.deepEqual(teacher.news.class.games, [{ game: QUIZ, isSprint: true }, { game: PUZZLE }]);
  assert.deepEqual(
    scoresIn(teacher).map(([first]) => first),
    [0.5, 0.25],
  );
});

test('only its teacher can change a class’s game, between games, and a bad one changes nothing', async () => {
  const { url } = await rooms.serve();
  const { code, teacher, players } = await sprints.startSprint(url, QUIZ, ['Ana']);
  const refusalOf = async (...args) => (await giveGame(url, ...args)).refused;
  const stranger = { greeting: { code, token: newToken() } };
  assert.equal(await refusalOf(teacher, ESCAPE), 'underWay');
  await teacher.ask({ type: 'end' });
  for (const device of [stranger, players[0]])
    assert.equal(await refusalOf(device, ESCAPE), 'notTeacher');
  const bad = await giveGame(url, teacher, ESCAPE, { options: { map: 'nowhere' } });
  assert.match(bad.message, /map/);

  const table = await rooms.openTable(url, QUIZ, ['Host'], { starts: false });
  assert.equal(await refusalOf(table.players[0], ESCAPE), 'notTeacher');
  await rooms.start(teacher, players, 1);
  await sprints.answer(players[0], true);
});
