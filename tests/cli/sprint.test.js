// A sprint in a live room, on the built server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Device, newToken, post } from '../../scripts/lib/room-client.js';
import * as rooms from '../helpers/rooms.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { typedQuestions } from '../helpers/sprints.js';
import { until } from '../helpers/until.js';

const { QUIZ, ESCAPE, PUZZLE } = rooms;
const { answer, answerAll, namesOf, ownOf, pupilIn, QUICK, startSprint } = sprints;

/** How many of them sit at each table. */
function tablesOf(players) {
  const ids = players.map(({ snapshot }) => snapshot.matchId);
  return [...new Set(ids)].map((id) => ids.filter((each) => each === id).length);
}

test('sixty pupils share one board, and a larger class shares the leaderboard', async () => {
  const { url } = await rooms.serve();
  const { code, teacher, players } = await startSprint(url, QUIZ, namesOf(60));
  assert.deepEqual(tablesOf(players), [60]);
  assert.ok(players.every((player) => rooms.isAsked(player)()));
  await answer(players[59], true);
  await until(() => players[0].snapshot.view.runners[59].points > 0);

  const late = await rooms.enter(url, { code, game: QUIZ, name: 'Late' });
  await until(() => late.snapshot);
  assert.deepEqual(tablesOf([...players, late]), [60, 1]);
  assert.deepEqual(late.snapshot.view.track, players[0].snapshot.view.track);
  await answer(late, true);
  await until(() => pupilIn(teacher, 'Late')?.points > 0);

  await teacher.ask({ type: 'end' });
  await until(() => late.snapshot.end && players.every(({ snapshot }) => snapshot.end));
  await until(() => players[0].news.room.classPlace);
  assert.deepEqual(players[0].news.room.classPlace, { place: 3, count: 61 });
  await rooms.start(teacher, [...players, late], 1);
  assert.deepEqual(tablesOf([...players, late]), [31, 30]);
});

test('Escape is played at tables of four, with no computers, and all stop together', async () => {
  const { url } = await rooms.serve();
  const { code, players } = await startSprint(url, ESCAPE, namesOf(5), { minutes: 0.05 });
  assert.deepEqual(tablesOf(players), [4, 1]);
  const late = await rooms.enter(url, { code, game: ESCAPE, name: 'Late' });
  await until(() => late.snapshot);
  assert.deepEqual(
    late.snapshot.seats.map(({ name }) => name),
    ['Pupil 4', 'Late'],
  );
  const everyone = [...players, late];
  await until(() => everyone.every(({ snapshot }) => snapshot.end));
  assert.ok(everyone.every(({ snapshot: { end } }) => end.reason === 'time' && end.ms === 3000));
});

for (const game of [QUIZ, ESCAPE, PUZZLE]) {
  test(`${game}: nobody is sent another’s question, answer or verdict`, async () => {
    const { url } = await rooms.serve();
    const questions = typedQuestions(40, (at) => ({ explanation: `Working ${at}.` }));
    const { teacher, players } = await startSprint(url, game, ['Ana', 'Ben'], QUICK, questions);
    const [ana, ben] = players;
    const bensPrompt = ownOf(ben).question.prompt;
    await answerAll(ana, [true, true]);
    await answer(ana, false, 'Ana’s mistake');
    await answerAll(ana, [true]);
    await teacher.ask({ type: 'end' });
    await until(() => ana.snapshot.end && ben.snapshot.end);

    const heard = JSON.stringify(ben.heard);
    assert.deepEqual([...new Set(heard.match(/Question \d+\?/g))], bensPrompt);
    assert.doesNotMatch(heard, /mistake|Working|"a\d+"|"correct"|"accuracy":[^n]|"right":[1-9]/);
    assert.deepEqual(ben.snapshot.standings, []);
    assert.match(JSON.stringify(ana.snapshot.end.review[0]), /Ana’s mistake/);
    assert.equal((await ben.ask({ type: 'missed' })).refused, 'notTeacher');
  });
}

test('an open question’s key is not sent before it is answered', async () => {
  const { url } = await rooms.serve();
  const [ana] = (await startSprint(url, QUIZ, ['Ana'])).players;
  await answerAll(ana, [true, true, true]);
  const key = sprints.keyTo(ownOf(ana).question.prompt);
  assert.ok(!JSON.stringify(ana.heard).includes(`"${key}"`));
});

test('a second tab, a reload and a kill neither skip a wait nor count an answer twice', async () => {
  const server = await rooms.serve();
  const { teacher, players } = await startSprint(server.url, QUIZ, ['Ana'], { timeScale: 10 });
  const [ana] = players;
  const twin = await rooms.enter(server.url, ana.greeting);
  const move = ana.moveOf({ type: 'answer', response: sprints.keyTo(ownOf(ana).question.prompt) });
  const replies = await Promise.all([ana.ask(move), twin.ask(move)]);
  assert.deepEqual(replies.map(({ refused }) => refused).sort(), ['stale', undefined]);
  await until(() => ownOf(ana).asked === 1);

  await answer(ana, false);
  const { wait } = ownOf(ana);
  await server.restart();
  for (const device of [teacher, ana, twin]) await device.enter(server.url);
  for (const device of [ana, twin]) {
    assert.deepEqual([ownOf(device).wait, ownOf(device).asked], [wait, 2]);
    for (const action of [{ type: 'continue' }, { type: 'answer', response: 'a1' }])
      assert.equal((await device.ask(device.moveOf(action))).refused, 'notOpen');
  }
  assert.deepEqual(pupilIn(teacher, 'Ana').figures, {
    right: 1,
    asked: 2,
    accuracy: 50,
    bestStreak: 1,
  });
});

test('a pupil cannot answer for another seat', async () => {
  const { url } = await rooms.serve();
  const [ana, ben] = (await startSprint(url, QUIZ, ['Ana', 'Ben'])).players;
  await ana.ask(ana.moveOf({ type: 'answer', player: 1, response: 'no idea' }));
  await answer(ben, true);
  assert.deepEqual([ownOf(ben).right, ownOf(ben).asked], [1, 1]);
});

test('a pause closes every question, and a latecomer waits for its end', async () => {
  const { url } = await rooms.serve();
  const { code, teacher, players } = await startSprint(url, QUIZ, ['Ana']);
  await teacher.ask({ type: 'pause' });
  const everyone = [...players, await rooms.enter(url, { code, game: QUIZ, name: 'Late' })];
  await until(() => everyone.every(({ snapshot }) => snapshot?.paused && !snapshot.actions.length));
  await teacher.ask({ type: 'resume' });
  for (const player of everyone) await answer(player, true);
});

test('extra time lowers one pupil’s goal, and those who reach theirs play on', async () => {
  const { url } = await rooms.serve();
  const { teacher, players } = await startSprint(url, QUIZ, ['Ana', 'Ben'], { goal: 4 });
  await teacher.ask({ type: 'time', member: 0, extraTime: 2 });
  for (const player of players) await answerAll(player, [true, true, true]);
  assert.deepEqual(
    players.map((player) => [ownOf(player).goal, ownOf(player).score, player.snapshot.end]),
    [
      [2, 1, null],
      [4, 0.75, null],
    ],
  );
  await until(() => String(teacher.news.class.pupils.map(({ scores }) => scores)) === '1,0.75');
});

test('a pupil cannot leave and come back for a fresh start, and one who is removed keeps nothing', async () => {
  const { url } = await rooms.serve();
  const options = { ...QUICK, minQuestions: 2 };
  const { code, teacher, players } = await startSprint(url, QUIZ, ['Ana', 'Ben'], options);
  const [ana, ben] = players;
  await answerAll(ana, [true]);
  assert.equal((await ana.ask({ type: 'leave' })).refused, 'sprinting');
  const again = rooms.newDevice({ code, game: QUIZ, name: 'ana' });
  assert.equal((await again.enter(url)).refused, 'nameTaken');

  await answer(ben, false);
  await teacher.ask({ type: 'remove', member: 1 });
  await until(() => ana.snapshot.view.runners[1].isOut);
  await teacher.ask({ type: 'end' });
  assert.deepEqual(await teacher.ask({ type: 'missed' }), { missed: [] });
  await ana.ask({ type: 'leave' });
  await until(() => pupilIn(teacher, 'Ana')?.hasLeft);
  assert.deepEqual(
    teacher.news.class.pupils.map(({ name, scores }) => [name, ...scores]),
    [['Ana', 0.5]],
  );
});

test('a latecomer who answers nothing is absent, and has no grade of nought', async () => {
  const { url } = await rooms.serve();
  const { code, teacher } = await startSprint(url, QUIZ, ['Ana']);
  await rooms.enter(url, { code, game: QUIZ, name: 'Late' });
  await answer(await rooms.enter(url, { code, game: QUIZ, name: 'Later' }), false);
  await teacher.ask({ type: 'end' });
  await until(() => teacher.news.class.areOver[0]);
  assert.deepEqual(
    teacher.news.class.pupils.map(({ wasAbsent }) => wasAbsent),
    [false, true, false],
  );
});

test('teams are dealt evenly, can be changed by hand, and take in a latecomer', async () => {
  const server = await rooms.serve();
  const { url } = server;
  const { code, teacher, players } = await startSprint(url, QUIZ, namesOf(7));
  const sizes = () =>
    [0, 1, 2].map((team) => teacher.news.class.pupils.filter((each) => each.team === team).length);
  const expectSizes = (...wanted) => until(() => String(sizes()) === String(wanted));
  assert.equal((await players[0].ask({ type: 'teams', count: 2 })).refused, 'notHost');
  await teacher.ask({ type: 'teams', count: 3 });
  await expectSizes(3, 2, 2);
  const { id } = teacher.news.class.pupils.find(({ team }) => team === 2);
  assert.equal((await teacher.ask({ type: 'team', member: id, team: 3 })).refused, 'noTeam');
  await teacher.ask({ type: 'team', member: id, team: 1 });
  await until(() => players[id].news.room.team === 1);
  await rooms.enter(url, { code, game: QUIZ, name: 'Late' });
  await expectSizes(3, 3, 2);

  // Teams that are dealt for the next game leave those of the last as they were.
  const playedFor = teacher.news.class.pupils.map(({ team }) => team);
  await teacher.ask({ type: 'end' });
  await teacher.ask({ type: 'teams', count: 2 });
  await teacher.ask({ type: 'hideNames', hidesNames: true });
  await server.restart();
  await teacher.enter(url);
  const { pupils, hidesNames } = teacher.news.class;
  assert.deepEqual([sizes(), hidesNames], [[4, 4, 0], true]);
  assert.deepEqual(
    pupils.map((pupil) => pupil.playedFor),
    playedFor,
  );
});

test('the teacher is told who is guessing, and who is stuck', async () => {
  const { url } = await rooms.serve();
  const { teacher, players } = await startSprint(url, QUIZ, ['Ana', 'Ben'], { timeScale: 0.05 });
  await answerAll(players[0], [false, false]);
  await until(() => pupilIn(teacher, 'Ana').concern === 'guessing');
  // Ben has pressed nothing, and nothing else happens that would make the server look.
  await until(() => pupilIn(teacher, 'Ben').concern === 'stuck');
  await answer(players[1], true);
  await until(() => !pupilIn(teacher, 'Ben').concern);
});

test('the most missed questions come with their working and the class’s wrong answers', async () => {
  const server = await rooms.serve();
  const questions = typedQuestions(3, (at) => ({ explanation: `Working ${at}.` }));
  const { teacher, players } = await startSprint(server.url, QUIZ, namesOf(3), QUICK, questions);
  const mistakes = [{ a1: 'Rome', a2: 'Oslo' }, { a1: 'rome ' }, { a1: 'Bern' }];
  for (const [seat, player] of players.entries())
    for (let asked = 0; asked < questions.length; asked++) {
      await sprints.goOn(player);
      const mistake = mistakes[seat][sprints.keyTo(ownOf(player).question.prompt)];
      await answer(player, !mistake, mistake);
    }
  const now = [
    { asked: 3, missed: 3, prompt: ['Question 1?'] },
    { asked: 3, missed: 1, prompt: ['Question 2?'] },
  ];
  await until(() => JSON.stringify(teacher.news.class.sprint.missed) === JSON.stringify(now));

  await teacher.ask({ type: 'end' });
  await server.restart();
  await teacher.enter(server.url);
  const [most, next, none] = (await teacher.ask({ type: 'missed' })).missed;
  assert.match(JSON.stringify(most.solution), /Working 1\./);
  assert.deepEqual(most.wrongAnswers, [
    { said: ['Rome'], count: 2 },
    { said: ['Bern'], count: 1 },
  ]);
  assert.deepEqual([next.wrongAnswers, none], [[{ said: ['Oslo'], count: 1 }], undefined]);
});

test('a table of friends sprints against a computer, each with a question of their own', async () => {
  const { url } = await rooms.serve();
  const opening = sprints.sprintOpening({ ...QUICK, computers: 1 });
  const { players } = await rooms.openTable(url, QUIZ, ['Ana', 'Ben'], opening);
  assert.ok(players.every((player) => rooms.isAsked(player)()));
  await until(() => players[0].snapshot.view.runners[2].points > 0);
  await players[1].ask({ type: 'leave' });
  await until(() => players[0].snapshot.view.runners[1].isOut);
  await answer(players[0], true);
});

test('a page from before there were sprints is told so, and a bad goal is refused by name', async (context) => {
  const { url } = await rooms.serve();
  const { code } = await rooms.openClass(url, QUIZ, [], sprints.sprintOpening());
  const old = new Device({ code, game: QUIZ, name: 'Ana' });
  context.after(() => old.close());
  assert.equal((await old.enter(url)).refused, 'oldPage');

  const options = { pace: 'sprint', goal: 'lots' };
  const { status, message } = await post(url, {
    game: QUIZ,
    kind: 'class',
    token: newToken(),
    options,
  });
  assert.equal(status, 400);
  assert.match(message, /goal/);
});
