// Grades on their way to a gradebook that works, and to one that does not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unpackBank } from '../../src/banks/packed.ts';
import {
  activityOf,
  activityOn,
  assignmentOf,
  openCourse,
  ownGradeOf,
  ROLES,
  SCOPES,
  serveTool,
  startPlatform,
  untilGrade,
  untilRosterRead,
} from '../helpers/lti/index.js';
import { bankOf } from '../helpers/rooms.js';
import { doHomework, IS_POSTGRES, rightly, sums, wronglyAt } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const MINUTE = 60_000;
const QUESTIONS = sums(1, 4);

const isSent = ({ state }) => state === 'sent';
const hasProblem = ({ problem }) => problem;

async function addActivity(course, terms) {
  const link = await course.addActivity(QUESTIONS, terms);
  const teacher = await course.launch('Ms Ito', link);
  await untilRosterRead(teacher);
  return { link, teacher };
}

async function openActivity(terms, settings) {
  const opened = await openCourse(settings);
  return { ...opened, ...(await addActivity(opened.course, terms)) };
}

/** Another platform of the same tool, so that one test can wait on many at once. */
async function addPlatform(tool, settings) {
  const platform = await startPlatform(settings);
  await platform.register(tool);
  const course = platform.addCourse('7B', { teachers: ['Ms Ito'], pupils: ['Ada'] });
  return { platform, course, ...(await addActivity(course)) };
}

async function save(teacher, changes) {
  const { version } = await activityOf(teacher);
  const { play: _, ...terms } = activityOn(QUESTIONS, changes);
  await teacher.call('saveActivity', { version, ...terms });
}

test('the grade is that of the finished attempt that counts, and follows a corrected key', async () => {
  const { platform, course, link, teacher } = await openActivity({ attempts: 3 });
  const bo = await course.play('Bo', link, rightly, 3);
  const ada = await course.play('Ada', link, wronglyAt(1));
  const untilGiven = (score) => until(() => course.gradeOf('Ada', link) === score, `${score}`);
  await untilGrade(teacher, 'Ada', isSent);
  assert.deepEqual(await ownGradeOf(ada), { score: 0.75, state: 'sent' });
  assert.deepEqual([await ownGradeOf(bo), course.gradesOf('Bo', link)], [undefined, []]);
  assert.equal(course.columnOf(link).scores[0].activityProgress, 'Completed');

  await course.play('Ada', link, wronglyAt(1, 2, 3, 4));
  await course.play('Ada', link, rightly, 1);
  assert.deepEqual(await ownGradeOf(ada), { score: 0.75, state: 'sent' });
  await save(teacher, { attempts: 3, counts: 'latest' });
  await untilGiven(0);

  const questionOf = (entry) => unpackBank(bankOf([entry])).questions[0];
  const { key, answer, working } = questionOf({ ...QUESTIONS[0], answer: '0' });
  const correction = { type: 'key', questionId: questionOf(QUESTIONS[0]).id, key, answer, working };
  await teacher.callClass('correct', { correction, isTrial: true });
  assert.equal((await ownGradeOf(ada)).score, 0);
  await teacher.callClass('correct', { correction });
  await untilGiven(25);
  assert.deepEqual(course.gradesOf('Ada', link), [75, 0, 25]);
  assert.equal(platform.requestsTo('score').length, 3);
  assert.ok(platform.requestsTo('token').length <= 2, 'a token was not used again');
});

test('a grade that changes on its way is not called sent, and the newer one arrives last', async () => {
  const { platform, course, link, teacher } = await openActivity({ attempts: 3 });
  const held = [];
  platform.fail('score', (work) => new Promise((resolve) => held.push(() => resolve(work()))));
  const ada = await course.play('Ada', link, wronglyAt(1, 2));
  await course.hurryGrades();
  await until(() => held.length);
  assert.deepEqual(await ownGradeOf(ada), { score: 0.5, state: 'waiting' });

  await course.play('Ada', link, wronglyAt(1));
  await course.play('Ada', link);
  await teacher.call('resendGrades');
  assert.equal(held.length, 1);
  held[0]();
  await until(() => held[1]);
  assert.deepEqual(await ownGradeOf(ada), { score: 1, state: 'waiting' });
  held[1]();
  const { sentAt } = await untilGrade(teacher, 'Ada', isSent);
  assert.ok(sentAt >= platform.requestsTo('score')[1].at - 100);
  assert.deepEqual(course.gradesOf('Ada', link), [50, 100]);
});

test('a grade waits through each passing fault, says why, and then arrives', async () => {
  const tool = await serveTool();
  const busy = { status: 429, headers: { 'retry-after': '120' } };
  const cases = [
    ['score', 'hang', 'slow'],
    ['score', 500, 'broken'],
    ['score', busy, 'busy'],
    ['score', { status: 403, body: '403 Forbidden (Rate Limit Exceeded)' }, 'busy'],
    ['score', 'down', 'unreachable'],
    ['score', 'lostReply', 'unreachable'],
    ['score', 'redirect', 'redirected'],
    ['score', 'garbled', 'unreadable'],
    ['score', { status: 404, body: '<!doctype html><p>Error reading from database' }, 'broken'],
    ['token', 503, 'broken'],
    ['token', 400, 'noToken'],
    ['token', 'garbled', 'unreadable'],
  ];
  const waiting = [];
  for (const [route, fault, why] of cases) {
    const { platform, course, link, teacher } = await addPlatform(tool);
    platform.fail(route, fault);
    if (route === 'token') platform.expireTokens();
    waiting.push({
      platform,
      course,
      link,
      teacher,
      fault,
      why,
      ada: await course.play('Ada', link),
    });
  }
  // The first takes the longest to fail.
  for (const { teacher, ada, fault, why, platform } of waiting.reverse()) {
    const { state, problem, nextTryAt } = await untilGrade(teacher, 'Ada', hasProblem);
    assert.deepEqual([state, problem.why], ['waiting', why]);
    assert.equal((await ownGradeOf(ada)).state, 'waiting');
    if (fault !== busy) continue;
    const [request, ...more] = platform.requestsTo('score');
    assert.deepEqual([nextTryAt - request.at >= 119_000, more], [true, []]);
  }

  for (const { platform } of waiting) platform.mend();
  tool.skip(5 * MINUTE);
  await waiting[0].course.hurryGrades();
  for (const { teacher, course, link } of waiting) {
    assert.equal((await untilGrade(teacher, 'Ada', isSent)).problem, undefined);
    assert.equal(course.gradeOf('Ada', link), 100);
  }
});

test('grades survive a kill as they are sent, and a platform that is down for a day', async () => {
  const { tool, platform, course, link, teacher } = await openActivity({ attempts: 2 });
  platform.fail('score', 'hang');
  await course.play('Ada', link, wronglyAt(1));
  await course.hurryGrades();
  await until(() => platform.requestsTo('score').length);
  await course.play('Bo', link, wronglyAt(1, 2));
  await tool.kill();
  platform.mend();
  platform.fail('all', 'down');
  tool.skip(5 * MINUTE);
  await tool.start();
  await untilGrade(teacher, 'Bo', hasProblem);

  // A try may get no further than asking for a token.
  const triesSoFar = () =>
    platform.requests.filter(({ route, body }) => route === 'score' || body.includes('score'))
      .length;
  const tries = triesSoFar();
  tool.skip(25 * 60 * MINUTE);
  await until(() => triesSoFar() > tries);
  assert.equal((await tool.admin()).platforms[0].unsentCount, 2);
  platform.mend();
  tool.skip(5 * MINUTE);
  await until(async () => (await tool.admin()).platforms[0].unsentCount === 0);
  assert.deepEqual([course.gradesOf('Ada', link), course.gradesOf('Bo', link)], [[75], [50]]);
});

test('a token that has run out, or been ended early, is replaced', async () => {
  const { tool, platform, course, link, teacher } = await openActivity(
    {},
    { pupils: ['Ada', 'Bo', 'Cy'], tokenSeconds: 300 },
  );
  const send = async (name) => {
    await course.play(name, link);
    await course.hurryGrades();
    await untilGrade(teacher, name, isSent);
  };
  await send('Ada');
  tool.skip(5 * MINUTE);
  await send('Bo');
  platform.expireTokens();
  await send('Cy');
  assert.deepEqual(
    platform.requestsTo('score').map(({ status }) => status),
    [204, 204, 401, 204],
  );
});

test('a refused grade says why, holds up no other, and goes again when there is cause', async () => {
  const { platform, course, link, teacher } = await openActivity(
    { attempts: 2 },
    { pupils: ['Ada'] },
  );
  const visitors = ['Bo', 'Cy', 'Di'];
  const launches = {};
  for (const name of visitors) {
    course.enrol(name);
    launches[name] = await course.launch(name, link);
    course.members.delete(name);
  }
  const idOf = async (pupil) => (await assignmentOf(pupil)).id;
  for (const pupil of Object.values(launches))
    await doHomework(pupil, await idOf(pupil), wronglyAt(1));
  await course.play('Ada', link);
  await course.hurryGrades();
  await untilGrade(teacher, 'Ada', isSent);
  for (const name of visitors) {
    const { state, problem } = await untilGrade(teacher, name, hasProblem);
    assert.equal(state, 'refused');
    assert.match(JSON.stringify(problem), /Incorrect score received/);
    course.enrol(name);
  }
  assert.equal((await ownGradeOf(launches.Bo)).state, 'refused');

  await course.launch('Bo', link);
  await doHomework(launches.Cy, await idOf(launches.Cy), rightly);
  for (const name of ['Bo', 'Cy']) await untilGrade(teacher, name, isSent);
  assert.equal(course.gradeOf('Di', link), undefined);
  await teacher.call('resendGrades');
  await untilGrade(teacher, 'Di', isSent);
  assert.deepEqual(
    ['Ada', ...visitors].map((name) => course.gradesOf(name, link)),
    [[100], [75], [100], [75]],
  );
  assert.equal(platform.requestsTo('score').length, 7);
});

test('a teacher’s own trial as a pupil leaves no refused grade behind', async () => {
  const { tool, course, link, teacher } = await openActivity();
  const asPupil = await course.launch('Ms Ito', link, { roles: [ROLES.pupil] });
  await doHomework(asPupil, (await assignmentOf(asPupil)).id, rightly);
  await course.hurryGrades();
  await until(async () => (await ownGradeOf(asPupil))?.state !== 'waiting');
  await course.launch('Ms Ito', link);
  assert.deepEqual((await activityOf(teacher)).grades, []);
  assert.equal((await tool.admin()).platforms[0].unsentCount, 0);
});

test('a column is found or made where the platform names none, and otherwise missed', async () => {
  const tool = await serveTool();
  const found = await addPlatform(tool, { namesColumns: false, pageSize: 1 });
  const made = await addPlatform(tool, { makesColumns: false });
  const missed = await addPlatform(tool, { makesColumns: false, scopes: [SCOPES.score] });
  const deleted = await addPlatform(tool);
  made.course.enrol('Bo');
  made.platform.fail('newLineItem', 'lostReply', 1);
  deleted.course.columns = [];
  const ungraded = await addActivity(found.course, { isGraded: false });
  const ada = await found.course.play('Ada', ungraded.link);
  for (const { course, link } of [found, made, missed, deleted]) await course.play('Ada', link);
  await made.course.play('Bo', made.link);

  for (const { course, link } of [found, made]) await until(() => course.gradeOf('Ada', link));
  await until(() => made.course.gradeOf('Bo', made.link));
  assert.deepEqual([found.course.columns.length, made.course.columns.length], [1, 1]);
  assert.equal((await untilGrade(missed.teacher, 'Ada', hasProblem)).problem.why, 'noColumn');
  assert.equal((await untilGrade(deleted.teacher, 'Ada', hasProblem)).problem.why, 'gone');

  await deleted.teacher.call('resendGrades');
  await until(() => deleted.course.gradeOf('Ada', deleted.link));

  assert.deepEqual(
    [await ownGradeOf(ada), (await activityOf(ungraded.teacher)).grades],
    [undefined, []],
  );
  await save(ungraded.teacher, { isGraded: true });
  await found.course.hurryGrades();
  await until(() => found.course.gradeOf('Ada', ungraded.link) === 100);
});

test('sending a refused grade again leaves alone those that have been sent', async () => {
  const { platform, course, link, teacher } = await openActivity();
  await course.play('Ada', link, wronglyAt(1));
  await untilGrade(teacher, 'Ada', isSent);
  platform.fail('score', 404, 1);
  await course.play('Bo', link);
  assert.equal((await untilGrade(teacher, 'Bo', hasProblem)).problem.why, 'gone');
  await teacher.call('resendGrades');
  await untilGrade(teacher, 'Bo', isSent);
  await untilGrade(teacher, 'Ada', isSent);
  assert.deepEqual(course.gradesOf('Ada', link), [75]);
});

test('a teacher who has tried an activity as a pupil is not warned of their own grade', async () => {
  const { platform, course, link, teacher } = await openActivity();
  platform.fail('score', { status: 400, body: '[]' });
  await course.play('Ada', link);
  const { problem } = await untilGrade(teacher, 'Ada', hasProblem);
  assert.deepEqual(problem, { why: 'notGradable', values: { detail: '400' } });
  await course.launch('Ada', link, { roles: [ROLES.teacher] });
  assert.deepEqual((await activityOf(teacher)).grades, []);
});

test('a later change in the gradebook is left alone, and the teacher is told', async () => {
  const { tool, platform, course, link, teacher } = await openActivity();
  course.gradeByHand('Ada', link, 40, tool.now() + 60 * MINUTE);
  await course.play('Ada', link);
  const { problem } = await until(async () => {
    tool.skip(20_000);
    await course.hurryGrades();
    const grade = await untilGrade(teacher, 'Ada', hasProblem);
    return grade.state === 'refused' && grade;
  });
  assert.deepEqual([problem.why, course.gradesOf('Ada', link)], ['newerGrade', [40]]);
  assert.equal(platform.requestsTo('score').length, 5);
});

const SHARED = { skip: !IS_POSTGRES && 'only PostgreSQL can be shared' };

test('two processes share logins and keys, and send each grade once', SHARED, async () => {
  const pupils = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const { tool, platform, course, link, teacher } = await openActivity({}, { pupils });
  const second = await serveTool('--database', tool.database, '--public-url', tool.url);
  const keysOf = async (server) => (await server.admin()).keys;
  assert.deepEqual(await keysOf(second), await keysOf(tool));

  const { browser, form } = await course.beginLaunch('Ada', link);
  const posts = [second, tool].map(({ url }) =>
    browser.submit({ ...form, action: `${url}/launch` }),
  );
  assert.deepEqual((await Promise.all(posts)).map(({ status }) => status).sort(), [200, 401]);

  // Each process takes one grade and is kept waiting, so that they then work side by side.
  const held = [];
  platform.fail('score', (work) => new Promise((resolve) => held.push(() => resolve(work()))), 2);
  await Promise.all(pupils.map((name) => course.play(name, link)));
  await until(() => held.length === 2);
  for (const release of held) release();
  for (const name of pupils) await untilGrade(teacher, name, isSent);
  assert.equal(platform.requestsTo('score').length, pupils.length);
});
