// The class list, and the hosts from which it may be fetched.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASS_LIMITS } from '../../src/protocol/classes/records.ts';
import {
  namesOf,
  openCourse,
  pupilsOf,
  rereadRoster,
  ROLES,
  SCOPES,
  untilGrade,
  untilRosterRead,
} from '../helpers/lti/index.js';
import { sums } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const PUPILS = ['Ada Byron', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'علي'];

async function openActivity(settings) {
  const opened = await openCourse({ pupils: PUPILS, pageSize: 3, ...settings });
  const link = await opened.course.addActivity(sums(1, 1));
  const teacher = await opened.course.launch('Ms Ito', link);
  return { ...opened, link, teacher, roster: await untilRosterRead(teacher) };
}

test('every page is read, so that the reports have those who have not started', async () => {
  const { tool, platform, course, link, teacher, roster } = await openActivity();
  assert.deepEqual([roster.isOffered, roster.problem], [true, undefined]);
  const pupils = await pupilsOf(teacher);
  assert.deepEqual(
    pupils.map(({ name, platformId, code }) => [name, platformId, code || undefined]),
    PUPILS.map((name) => [name, platform.idOf(name), undefined]),
  );
  await course.play('Flo', link);
  const { work } = await teacher.callClass('readReport');
  assert.deepEqual(
    work.map(({ pupilId }) => pupilId),
    [pupils[5].id],
  );

  course.enrol('Gus');
  course.enrol('Helper', [ROLES.assistant]);
  course.enrol('Parent', [ROLES.mentor]);
  course.enrol('Suspended', [ROLES.pupil], 'Inactive');
  course.enrol('Trainee', [ROLES.teacher, ROLES.pupil]);
  platform.settings.shortensRoles = true;
  platform.expireTokens();
  const asked = platform.requestsTo('members').length;
  await untilRosterRead(await course.launch('Ms Ito', link));
  assert.equal(platform.requestsTo('members').length, asked);
  tool.skip(61_000);
  await untilRosterRead(await course.launch('Ms Ito', link));
  assert.deepEqual(await namesOf(teacher), [...PUPILS, 'Gus', 'Trainee'].sort());
});

test('whoever leaves keeps their work, and comes back to it', async () => {
  const { platform, course, link, teacher } = await openActivity();
  await course.play('Bo', link);
  for (const name of ['Bo', 'Cy']) course.members.delete(name);
  const standing = async () =>
    (await pupilsOf(teacher))
      .filter(({ name }) => /^(Bo|Cy)$/.test(name))
      .map(({ name, hasLeft }) => [name, !!hasLeft]);
  await rereadRoster(teacher);
  assert.deepEqual(await standing(), [['Bo', true]]);

  course.enrol('Bo');
  await rereadRoster(teacher);
  assert.deepEqual(await standing(), [['Bo', false]]);
  assert.equal((await teacher.callClass('readReport')).work.length, 1);

  // A list that was fetched before a pupil joined must not take them away.
  let release;
  platform.settings.pageSize = 50;
  const holdBack = async (work) => {
    const answer = await work();
    await new Promise((resolve) => (release = resolve));
    return answer;
  };
  platform.fail('members', holdBack, 1);
  await teacher.call('refreshRoster');
  await until(() => release);
  course.enrol('Cy');
  await course.launch('Cy', link);
  release();
  await untilRosterRead(teacher);
  assert.deepEqual((await standing())[1], ['Cy', false]);
});

test('with names withheld, pupils are numbered, can be renamed, and get their grades', async () => {
  const { platform, course, link, teacher } = await openActivity({
    pupils: ['Ada', 'Bo'],
    withholdsNames: true,
  });
  course.enrol('Cy');
  const cy = await course.play('Cy', link);
  assert.deepEqual(await namesOf(teacher), ['Pupil 1', 'Pupil 2', 'Pupil 3']);
  await course.hurryGrades();
  await until(() => course.gradeOf('Cy', link) === 100);

  const { id } = (await pupilsOf(teacher))[2];
  await teacher.callClass('changePupil', { pupilId: id, name: 'Cyrus' });
  await course.launch('Cy', link);
  course.members.delete('Ada');
  await rereadRoster(teacher);
  course.enrol('Di');
  await rereadRoster(teacher);
  const names = await namesOf(teacher);
  assert.deepEqual([names.length, new Set(names).size], [3, 3]);
  assert.equal((await cy.call('readOwnActivity')).name, 'Cyrus');

  platform.settings.withholdsNames = false;
  await course.launch('Bo', link, { alter: (claims) => (claims.name = 'B'.repeat(300)) });
  assert.equal((await namesOf(teacher))[0].length, CLASS_LIMITS.name);
  await rereadRoster(teacher);
  platform.settings.withholdsNames = true;
  await rereadRoster(teacher);
  assert.deepEqual(
    (await namesOf(teacher)).filter((name) => !name.startsWith('Cy')),
    ['Bo', 'Di'],
  );
});

test('with no list on offer, pupils are added as they come', async () => {
  const { course, link, teacher, roster } = await openActivity({ scopes: [SCOPES.score] });
  assert.deepEqual([roster.isOffered, await namesOf(teacher)], [false, []]);
  await Promise.all(['Bo', 'Bo', 'Cy', 'Bo'].map((name) => course.launch(name, link)));
  assert.deepEqual(await namesOf(teacher), ['Bo', 'Cy']);
});

test('a list that cannot be read whole changes nothing, and the teacher is told why', async () => {
  const { tool, platform, course, teacher, roster } = await openActivity();
  course.members.delete('Bo');
  async function assertFails(why) {
    const { problem, readAt } = await rereadRoster(teacher);
    assert.match(problem?.why ?? 'none', why);
    assert.deepEqual([readAt, await namesOf(teacher)], [roster.readAt, PUPILS], problem.why);
  }

  const faults = [
    [500, /broken/],
    [403, /forbidden/],
    ['down', /unreachable/],
    ['redirect', /redirected/],
    ['huge', /tooLarge/],
    ['garbled', /unreadable/],
    [{ status: 200, body: '{"members":null}' }, /unreadable/],
    [429, /busy/],
  ];
  for (const [fault, why] of faults) {
    platform.fail('members', (work) => work(), 1);
    platform.fail('members', fault);
    await assertFails(why);
    platform.mend();
  }

  platform.settings.alterNextPage = (address) => address.replace(/page=\d+/, 'page=1');
  await assertFails(/tooLarge|unreadable/);
  platform.settings.alterNextPage = (address) => address.replace(platform.url, platform.otherUrl);
  await assertFails(/unconfirmed/);
  assert.ok(platform.requests.every(({ url }) => url.origin === platform.url));
  assert.deepEqual((await tool.admin()).platforms[0].wantedHosts, [platform.otherUrl]);

  platform.settings.alterNextPage = (address) => address.replace(platform.url, '');
  assert.equal((await rereadRoster(teacher)).problem, undefined);
  assert.equal((await namesOf(teacher)).length, PUPILS.length - 1);

  platform.settings.pageSize = 200;
  for (let at = 0; at < CLASS_LIMITS.pupils; at++) course.enrol(`Extra ${at}`);
  assert.equal((await rereadRoster(teacher)).problem.why, 'tooManyPupils');
});

test('services on a host that nobody confirmed wait until the administrator allows it', async () => {
  const { tool, platform, course, link, teacher, roster } = await openActivity({
    hasServicesElsewhere: true,
  });
  await course.play('Bo', link);
  await course.hurryGrades();
  const { state, problem } = await untilGrade(teacher, 'Bo', ({ problem }) => problem);
  assert.deepEqual(
    [state, problem.why, roster.problem.why],
    ['waiting', 'unconfirmed', 'unconfirmed'],
  );
  assert.ok(platform.requests.every(({ url }) => url.origin === platform.url));
  const [{ id, wantedHosts }] = (await tool.admin()).platforms;
  assert.deepEqual(wantedHosts, [platform.otherUrl]);

  await tool.admin('POST', `/platforms/${id}/allow`, { host: platform.otherUrl });
  await until(() => course.gradeOf('Bo', link) === 100);
  await rereadRoster(teacher);
  assert.deepEqual(await namesOf(teacher), PUPILS);
  assert.deepEqual((await tool.admin()).platforms[0].wantedHosts, []);
});

test('a teacher whom the list calls a learner, as Moodle’s does, is dropped once they launch', async () => {
  const { course, link, teacher } = await openActivity({ pupils: ['Ada', 'Helper'] });
  await course.launch('Helper', link, { roles: [ROLES.teacher] });
  assert.deepEqual(await namesOf(teacher), ['Ada']);
  await rereadRoster(teacher);
  assert.deepEqual(await namesOf(teacher), ['Ada']);

  await course.play('Ada', link);
  await course.launch('Ada', link, { roles: [ROLES.teacher] });
  await rereadRoster(teacher);
  assert.equal((await teacher.callClass('readReport')).work.length, 1);
});
