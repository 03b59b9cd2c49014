import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { newToken } from '../../scripts/lib/room-client.js';
import { bankOf, ESCAPE, newDevice, playUntil, PUZZLE, QUIZ, serveWith } from '../helpers/rooms.js';
import {
  answerOn,
  doHomework,
  newClass,
  openHomework,
  rightly,
  serveClasses,
  setHomework,
  sprintOn,
  sums,
  workOn,
  wronglyAt,
} from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const refusalOf = async (asking) => (await asking).refused;
const start = (pupil, assignmentId) => pupil.tryCall('startAttempt', { assignmentId });

test('homework goes on from the same question on another device, and after a kill', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana']);
  const { Ana } = year7.pupils;
  const id = await setHomework(year7, sums(1, 8), { questions: 4 });
  const doors = await Promise.all([start(Ana, id), start(Ana, id), start(Ana, id)]);
  assert.equal(new Set(doors.map(({ code }) => code)).size, 1);

  const [phone, tablet] = await Promise.all([openHomework(Ana, id), openHomework(Ana, id)]);
  await answerOn(phone, rightly, 1);
  await until(() => tablet.snapshot.view.own[0].asked === 1);
  const { question, number, questionCount } = phone.snapshot.view.own[0];
  assert.deepEqual([number, questionCount, phone.snapshot.seats[0].name], [2, 4, 'Ana']);
  const heard = JSON.stringify(phone.heard.map(({ data }) => data.snapshot?.view.own[0].question));
  assert.doesNotMatch(heard, /"key"|"answer"|"working"|q-/);

  await server.restart();
  const { attempts, next } = await workOn(Ana, id);
  assert.deepEqual([attempts.length, attempts[0].score, next], [1, 1 / 4, 'resume']);
  const laptop = await openHomework(Ana, id);
  assert.deepEqual(laptop.snapshot.view.own[0].question, question);
  await answerOn(laptop, () => '0', 1);
  assert.equal((await answerOn(laptop, rightly)).length, 2);
  const [done] = (await workOn(Ana, id)).attempts;
  assert.deepEqual([done.score, done.right, done.asked, done.isFinished], [3 / 4, 3, 4, true]);
  assert.equal(await refusalOf(start(Ana, id)), 'noAttemptsLeft');
});

test('a pupil can give no order in homework, and cannot leave it to start afresh', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const id = await setHomework(year7, sums(1, 3));
  const device = await openHomework(year7.pupils.Ana, id);
  const { matchId } = device.snapshot;
  const forged = { type: 'answer', response: '0', correct: true };
  assert.equal(
    await refusalOf(device.ask({ type: 'move', matchId, number: 0, action: forged })),
    'malformed',
  );
  assert.equal(await refusalOf(device.ask({ type: 'leave' })), 'notInClass');
  for (const type of ['end', 'pause', 'close'])
    assert.equal(await refusalOf(device.ask({ type })), 'notHost');
  await answerOn(device, rightly);
  assert.equal(await refusalOf(device.ask({ type: 'start', starts: 1 })), 'notHost');
});

test('the best, the latest or the first attempt counts, and opening another lowers no mark', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const { Ana } = year7.pupils;
  const id = await setHomework(year7, sums(1, 4), { attempts: 4 });
  for (const misses of [[1, 2], [], [1]]) await doHomework(Ana, id, wronglyAt(...misses));
  await doHomework(Ana, id, rightly, 1);
  const scores = {};
  for (const counts of ['best', 'latest', 'first']) {
    const terms = { due: '2030-12-20T16:00', attempts: 4, counts, takesLateWork: true };
    await year7.call('changeHomework', { assignmentId: id, title: 'Sums', ...terms });
    const { attempts, counting } = await workOn(Ana, id);
    scores[counts] = attempts.find((attempt) => attempt.id === counting).score;
  }
  assert.deepEqual(scores, { best: 1, latest: 3 / 4, first: 2 / 4 });
});

test('opening and due times follow the class’s clocks when those change', async () => {
  const server = await serveClasses('2030-03-29T12:00Z');
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai']);
  const { Ana, Ben, Cai } = year7.pupils;
  // Madrid's clocks go forward at 02:00 on 31 March 2030, and back at 03:00 on 27 October.
  const times = { opens: '2030-03-30T09:00', due: '2030-03-31T09:00' };
  const strict = await setHomework(year7, sums(1, 4), { ...times, takesLateWork: false });
  const lenient = await setHomework(year7, sums(1, 2), times);
  await setHomework(year7, sums(1, 2), { opens: '2030-10-27T02:15', due: '2030-10-27T02:15' });
  assert.deepEqual(
    (await year7.call('readClass')).assignments
      .slice(1)
      .flatMap(({ opensAt, dueAt }) => [opensAt, dueAt]),
    ['2030-03-30T08:00Z', '2030-03-31T07:00Z', '2030-10-27T00:15Z', '2030-10-27T01:15Z'].map(
      Date.parse,
    ),
  );
  await assert.rejects(setHomework(year7, sums(1, 2), { due: '2030-03-31T02:30' }), /no 02:30/);
  await assert.rejects(
    setHomework(year7, sums(1, 2), { due: '2030-03-29T12:30' }),
    /must come after/,
  );
  await assert.rejects(
    setHomework(year7, sums(1, 2), { due: '2030-02-30T12:30' }),
    /not understand/,
  );
  assert.deepEqual((await Ana.call('readWork')).assignments, []);
  assert.equal(await refusalOf(start(Ana, strict)), 'noAssignment');

  server.setTime('2030-03-31T06:58Z');
  await doHomework(Ana, lenient, rightly);
  await doHomework(Ben, lenient, rightly, 1);
  const device = await openHomework(Ben, strict);
  await answerOn(device, rightly, 1);

  server.setTime('2030-03-31T07:00:01Z');
  assert.match(await refusalOf(device.ask(device.nextMove)), /^(overdue|notEntered)$/);
  assert.equal((await until(() => device.news.out)).refused, 'overdue');
  assert.equal((await device.enter(server.url)).refused, 'overdue');
  assert.equal(await refusalOf(start(Cai, strict)), 'overdue');
  await doHomework(Ben, lenient, rightly);
  const outcomeOf = async (pupil, id) => {
    const [{ score, isLate }] = (await workOn(pupil, id)).attempts;
    return [score, isLate];
  };
  assert.deepEqual(await outcomeOf(Ana, lenient), [1, false]);
  assert.deepEqual(await outcomeOf(Ben, lenient), [1, true]);
  assert.deepEqual(await outcomeOf(Ben, strict), [1 / 4, false]);

  const terms = { title: '', due: '2030-04-02T09:00', attempts: 1, counts: 'best' };
  for (const assignmentId of [strict, lenient])
    await year7.call('changeHomework', { assignmentId, ...terms, takesLateWork: false });
  assert.equal((await doHomework(Ben, strict, rightly)).length, 3);
  assert.deepEqual(await outcomeOf(Ben, lenient), [1, false]);
});

test('every game can be homework, at either pace', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const { Ana } = year7.pupils;
  const bank = bankOf([1, 2, 3].map((at) => ({ prompt: `Say guess ${at}`, answer: 'guess' })));
  const sprint = { pace: 'sprint', timeScale: 0.01, minutes: 0.01 };
  const games = [
    ...[QUIZ, ESCAPE, PUZZLE].map((game) => [{ game, bank, options: sprint }, { goal: 4 }, 4]),
    [{ game: ESCAPE, bank, options: sprint }, { questions: 50 }, 3],
    [{ game: ESCAPE, bank, options: { minutes: 0.01 } }, { questions: 2 }, 2],
    [{ game: PUZZLE, options: { minutes: 0.01 } }, { questions: 5, hasReview: true }, 0],
  ];
  for (const [game, task, asked] of games) {
    const id = await setHomework(year7, undefined, { game, ...task });
    await playUntil([await openHomework(Ana, id)]);
    const [attempt] = (await workOn(Ana, id)).attempts;
    assert.deepEqual([attempt.isFinished, attempt.asked], [true, asked], JSON.stringify(task));
    if (asked) assert.equal(attempt.score, 1);
  }
  const idle = await setHomework(year7, undefined, { game: games.at(-1)[0], attempts: 2 });
  const device = await openHomework(Ana, idle);
  await until(() => device.snapshot.end);
  assert.equal((await workOn(Ana, idle)).next, 'start', 'time ran out before a move');
  await assert.rejects(setHomework(year7, undefined), /either a goal or a number/);
});

test('homework ends where its seat can answer no more, and its mark still follows a correction', async (context) => {
  const year7 = await newClass(await serveWith(context, { questions: 2 }), ['Ana']);
  const { Ana } = year7.pupils;
  const id = await setHomework(year7, sums(1, 1), { goal: 4, attempts: 2 });
  const device = await openHomework(Ana, id);
  await answerOn(device, () => '0', 1);
  await answerOn(device, rightly, 1);
  await until(() => device.snapshot.actions[0]?.type === 'answer');
  assert.equal(await refusalOf(device.ask(device.nextMove)), 'seatSpent');
  assert.equal((await workOn(Ana, id)).next, 'start');
  const { attempts, questions } = await year7.call('readPupilAnswers', { pupilId: Ana.id });
  const { said } = attempts[0].answers[0];
  await year7.call('correct', {
    correction: { type: 'accept', questionId: questions[0].id, said },
  });
  assert.equal((await workOn(Ana, id)).attempts[0].score, 2 / 4);
});

test('a question’s clock stands still while the pupil is away, seen to go or not', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana']);
  const { Ana } = year7.pupils;
  await year7.call('changePupil', { pupilId: Ana.id, extraTime: 2 });
  const game = { game: QUIZ, bank: bankOf(sums(1, 3)), options: { minutes: 0.01 } };
  const id = await setHomework(year7, undefined, { game, questions: 3 });
  let device = await openHomework(Ana, id);
  await playUntil([device], () => device.snapshot.actions[0]?.type === 'answer');
  const { usualMs, openedAt, closesAt } = device.snapshot.view.clock;
  assert.equal(closesAt - openedAt, 2 * usualMs);

  for (const leave of [() => device.close(), () => server.restart()]) {
    const before = device.news.play.now;
    const leftAt = performance.now();
    await leave();
    await setTimeout(1500);
    device = await openHomework(Ana, id);
    // Only the time outside the absence can have been counted, however slow the machine is.
    assert.ok(device.news.play.now - before < performance.now() - leftAt - 1000);
    assert.equal(device.snapshot.actions[0].type, 'answer');
  }
});

test('asking twice sets homework once, and editing its set changes nothing in it', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana']);
  const set = { id: 'sums', title: 'Sums' };
  await year7.call('saveSet', { ...set, version: 0, bank: bankOf(sums(1, 2)) });
  const { bank } = await year7.call('readSet', { id: 'sums' });
  const terms = { requestId: newToken(), game: { ...sprintOn(), bank }, questions: 2 };
  const id = await setHomework(year7, undefined, terms);
  assert.equal(await setHomework(year7, undefined, terms), id);
  await year7.call('saveSet', { ...set, version: 1, bank: bankOf(sums(11, 12)) });
  const stale = year7.tryCall('saveSet', { ...set, version: 1, bank });
  assert.equal(await refusalOf(stale), 'savedElsewhere');
  assert.deepEqual((await doHomework(year7.pupils.Ana, id, rightly)).sort(), [
    '1 + 100',
    '2 + 100',
  ]);
});

test('a live game seats pupils under their names, gives seats back, and outlasts its room', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Ben', 'Cai']);
  const { Ana, Ben, Cai } = year7.pupils;
  await year7.call('changePupil', { pupilId: Cai.id, name: 'Ana' });
  await year7.call('changePupil', { pupilId: Ben.id, extraTime: 2 });
  const game = sprintOn(sums(1, 8), { goal: 4 });
  const { code } = await year7.call('playLive', { game });
  const enter = async (token, more) => {
    const device = newDevice({ code, token, ...more });
    assert.deepEqual(await device.enter(server.url), {});
    return device;
  };
  const teacher = await enter(year7.token);
  const seat = ({ token }) => enter(token, { game: QUIZ, name: 'Someone else' });
  const [ana, ben] = [await seat(Ana), await seat(Ben), await seat(Cai)];
  assert.deepEqual(await teacher.ask({ type: 'start', starts: 0 }), {});
  await answerOn(ana, rightly, 2);
  await answerOn(ben, rightly, 1);
  ana.close();
  await answerOn(await seat(Ana), rightly, 1);
  await year7.call('changePupil', { pupilId: Ben.id, name: 'Benji' });
  await until(() => String(teacher.news.class.pupils.map(({ name }) => name)) === 'Ana,Benji,Ana');
  assert.equal(await refusalOf(year7.tryCall('playLive', { game })), 'liveUnderWay');
  assert.deepEqual(await teacher.ask({ type: 'end' }), {});

  // A next game that nobody plays leaves nothing behind.
  const body = JSON.stringify({ ...game, kind: 'class', token: year7.token });
  assert.equal(
    (await fetch(`${server.url}/rooms/${code}/game`, { method: 'POST', body })).status,
    200,
  );
  const again = await enter(year7.token);
  await seat(Ana);
  assert.deepEqual(await again.ask({ type: 'start', starts: 1 }), {});
  assert.deepEqual(await again.ask({ type: 'end' }), {});

  server.setTime('2030-03-07T09:00Z');
  const { live, assignments } = await year7.call('readClass');
  assert.deepEqual([live, assignments.map(({ title }) => title)], [undefined, ['Practice']]);
  const scoreOf = async (pupil) => (await workOn(pupil, assignments[0].id)).attempts[0].score;
  // Extra time halves Ben's goal.
  assert.deepEqual(await Promise.all([Ana, Ben, Cai].map(scoreOf)), [3 / 4, 1 / 2, 0]);
});

test('review brings a miss back as one question in five, less and less often', async () => {
  const server = await serveClasses('2030-01-07T09:00Z');
  const year7 = await newClass(server, ['Ana', 'Ben']);
  const { Ana, Ben } = year7.pupils;
  const first = await setHomework(year7, sums(1, 4));
  await doHomework(Ana, first, wronglyAt(1));
  await doHomework(Ben, first, wronglyAt(1, 2, 3));
  const id = await setHomework(year7, sums(21, 30), { hasReview: true, attempts: 20 });
  const isOld = (prompt) => parseInt(prompt) < 21;
  const oldPlaces = (prompts) => prompts.flatMap((prompt, at) => (isOld(prompt) ? at + 1 : []));
  const goToWeek = (week) => server.setTime(Date.parse('2030-01-07T10:00Z') + week * 604_800_000);

  const reviewed = [];
  for (const week of [0, 1, 2, 3, 6, 7, 14, 15, 40]) {
    goToWeek(week);
    if (week === 1) {
      const plain = await setHomework(year7, sums(21, 25));
      assert.deepEqual(oldPlaces(await doHomework(Ben, plain, rightly)), []);
      assert.deepEqual(oldPlaces(await doHomework(Ben, id, rightly)), [5, 10]);
    }
    const prompts = await doHomework(Ana, id, rightly);
    assert.equal(prompts.length, 10);
    if (prompts.some(isOld)) reviewed.push([week, ...prompts.filter(isOld)]);
  }
  assert.deepEqual(
    reviewed,
    [1, 3, 7, 15].map((week) => [week, '1 + 100']),
  );
});
