// An activity that its teacher plays live.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { activityOf, assignmentOf, openCourse, ownGradeOf } from '../helpers/lti/index.js';
import { enter, newDevice } from '../helpers/rooms.js';
import { answerOn, enterRoom, rightly, sprintOn, sums, wronglyAt } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const MINUTE = 60_000;
const QUESTIONS = sums(1, 4);
const GAME = sprintOn(QUESTIONS, { goal: 4 });

const liveDoorOf = async (pupil) => (await pupil.call('readOwnActivity')).live;

async function openLive(course, link) {
  const teacher = await course.launch('Ms Ito', link);
  const door = await teacher.call('playActivityLive', { game: GAME });
  const dashboard = await enter(teacher.server.url, { code: door.code, token: teacher.token });
  return { teacher, door, dashboard };
}

test('the same link seats pupils in the live game, whose scores are grades', async () => {
  const { course } = await openCourse({ pupils: ['Ada', 'Bo', 'Cy'] });
  const link = await course.addActivity(QUESTIONS);
  await course.play('Ada', link, wronglyAt(1, 2, 3));
  const { teacher, door, dashboard } = await openLive(course, link);
  const [ada, bo] = [await course.launch('Ada', link), await course.launch('Bo', link)];
  assert.deepEqual([await liveDoorOf(ada), (await activityOf(teacher)).live], [door, door]);
  const [adas, bos] = [await enterRoom(ada, door), await enterRoom(bo, door)];
  await enterRoom(await course.launch('Bo', link), door);
  const seated = () => dashboard.news.class.pupils.map(({ name }) => name);
  await until(() => seated().length === 2);
  assert.deepEqual(seated(), ['Ada', 'Bo']);

  assert.deepEqual(await dashboard.ask({ type: 'start', starts: 0 }), {});
  await answerOn(adas, rightly, 4);
  await answerOn(bos, rightly, 2);
  assert.equal(await ownGradeOf(bo), undefined);
  await dashboard.ask({ type: 'close' });
  await until(() => course.gradeOf('Ada', link) === 100 && course.gradeOf('Bo', link) === 50);
  assert.deepEqual([await liveDoorOf(bo), course.gradeOf('Cy', link)], [undefined, undefined]);

  const { attempts, next } = await assignmentOf(bo);
  assert.deepEqual([attempts.map(({ isLive }) => isLive), next], [[true], 'start']);
  assert.equal((await teacher.callClass('readClass')).assignments.length, 1);
  await course.play('Bo', link);
  await until(() => course.gradeOf('Bo', link) === 100);
  assert.equal((await assignmentOf(bo)).next, undefined);
});

test('a live room takes only its own activity’s pupils, and only while its teacher is there', async () => {
  const { tool, course } = await openCourse();
  const link = await course.addActivity(QUESTIONS, { title: 'First' });
  const otherLink = await course.addActivity(QUESTIONS);
  const { teacher, door, dashboard } = await openLive(course, link);
  const [ada, elsewhere] = [await course.launch('Ada', link), await course.launch('Bo', otherLink)];
  assert.equal(await liveDoorOf(elsewhere), undefined);
  const { code, game } = door;
  assert.ok((await newDevice({ code, game, token: elsewhere.token }).enter(tool.url)).refused);

  tool.skip(10 * MINUTE);
  assert.equal(await liveDoorOf(ada), undefined);
  await teacher.call('keepLive');
  assert.deepEqual(await liveDoorOf(ada), door);

  await enterRoom(ada, door);
  assert.deepEqual(await dashboard.ask({ type: 'start', starts: 0 }), {});
  const colleague = await course.launch('Ms Ito', otherLink);
  const { live, liveElsewhere } = await activityOf(colleague);
  assert.deepEqual([live, liveElsewhere], [undefined, 'First']);
  assert.ok((await colleague.tryCall('playActivityLive', { game: GAME })).refused);
  await colleague.call('keepLive');
  assert.equal(await liveDoorOf(elsewhere), undefined);

  await tool.restart();
  assert.deepEqual(await liveDoorOf(await course.launch('Bo', link)), door);
});

test('a live game that is cut short lowers no grade, and gives none to one who only sat down', async () => {
  const { course } = await openCourse({ pupils: ['Ada', 'Bo', 'Cy'] });
  const link = await course.addActivity(QUESTIONS, { counts: 'latest' });
  await course.play('Ada', link, wronglyAt(1));
  const { teacher, door, dashboard } = await openLive(course, link);
  const devices = {};
  for (const name of ['Ada', 'Bo', 'Cy'])
    devices[name] = await enterRoom(await course.launch(name, link), door);
  await dashboard.ask({ type: 'start', starts: 0 });
  await answerOn(devices.Ada, rightly, 1);
  await answerOn(devices.Bo, rightly, 1);
  await dashboard.ask({ type: 'close' });
  await until(() => course.gradeOf('Bo', link) === 25);
  const { grades } = await activityOf(teacher);
  assert.deepEqual(grades.map(({ score }) => score).sort(), [0.25, 0.75]);
});
