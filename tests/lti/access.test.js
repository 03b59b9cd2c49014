// What the token of each kind of launch opens. The calls come from the server's own table, so one
// that is added fails here until it has a sample.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import { pupilTokenOf } from '../../src/protocol/classes/codes.ts';
import { HOURS_A_LAUNCH } from '../../src/protocol/lti/launch.ts';
import { HANDLERS } from '../../src/server/classes/calls/index.ts';
import {
  activityOn,
  assignmentOf,
  openCourse,
  pupilsOf,
  ROLES,
  startPlatform,
  untilRosterRead,
} from '../helpers/lti/index.js';
import { enter, newDevice } from '../helpers/rooms.js';
import { PRIVATE, QUESTIONS, samplesOfTeacher } from '../helpers/samples.js';
import { enterRoom, newClass, openHomework, sprintOn, tryCall } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const OPEN = ['describeServer', 'findClass', 'askToJoin'];
const LIBRARY = ['readDesk', 'saveSet', 'readSet', 'deleteSet', 'saveGame', 'deleteGame'];
const ANY_TEACHER = [...LIBRARY, 'readLaunch', 'linkLibrary'];
const PICKING = [...ANY_TEACHER, 'offerActivity', 'cancelPicking'];
const IN_CLASS = [
  ...['readClass', 'readReport', 'readQuestionReports', 'readPupilAnswers', 'readQuestionAnswers'],
  ...['readCorrections', 'readPicture', 'correct', 'changeClass', 'changePupil', 'deletePupils'],
];
const TEACHING = [
  ...ANY_TEACHER,
  ...IN_CLASS,
  ...['saveActivity', 'readActivityQuestions', 'playActivityLive', 'keepLive'],
  ...['resendGrades', 'refreshRoster'],
];
const LEARNING = ['readOwnActivity', 'startAttempt'];

/** A course with some work in it. */
async function newSchool() {
  const { tool, platform, course } = await openCourse({ pupils: ['Zenobia', 'Ben'] });
  const terms = { title: 'Treasured', attempts: 3 };
  const link = await course.addActivity(QUESTIONS, terms);
  const teacher = await course.launch('Ms Ito', link);
  await untilRosterRead(teacher);
  const zenobia = await course.play('Zenobia', link, () => 'xylophone');
  const { classId } = await teacher.call('readLaunch');
  const assignmentId = (await assignmentOf(zenobia)).id;
  return { tool, platform, course, link, teacher, zenobia, classId, assignmentId };
}

/** A sound input for every call that needs a token. */
async function samplesFor({ tool, teacher, classId, assignmentId }) {
  const [Ben, Zenobia] = await pupilsOf(teacher);
  const ofTeacher = samplesOfTeacher({ Zenobia, Ben, Hopeful: Ben }, assignmentId);
  for (const name of Object.keys(ofTeacher))
    if (!/Desk|Link|Set$|Game$/.test(name)) ofTeacher[name].classId = classId;
  return {
    readOwnActivity: {},
    readWork: {},
    startAttempt: { assignmentId },
    readLaunch: {},
    offerActivity: { requestId: newToken(), ...activityOn(QUESTIONS) },
    cancelPicking: {},
    saveActivity: { version: 1, ...activityOn(QUESTIONS) },
    readActivityQuestions: {},
    playActivityLive: { game: sprintOn() },
    keepLive: {},
    resendGrades: {},
    refreshRoster: {},
    createClass: { name: 'A', timeZone: 'UTC' },
    acceptShare: { share: await shareOfNewClass(tool) },
    ...ofTeacher,
    saveSet: { ...ofTeacher.saveSet, version: 0 },
    saveGame: { ...ofTeacher.saveGame, version: 0 },
    changeClass: { classId, timeZone: 'Asia/Tokyo' },
    linkLibrary: { token: (await newClass(tool)).token },
  };
}

async function shareOfNewClass(tool) {
  const share = newToken();
  await (await newClass(tool)).call('shareClass', { share });
  return share;
}

/** Makes each call in turn, and gives the names of those that were answered. */
async function callsOpenTo(holder, samples) {
  const answered = [];
  for (const [name, sample] of Object.entries(samples)) {
    const { status, message } = await holder.tryCall(name, sample);
    if (status === 200) answered.push(name);
    else assert.ok([401, 403, 404].includes(status), `${name} gave ${status}: ${message}`);
  }
  return answered.sort();
}

test('each kind of launch may make its own calls, and no others', async () => {
  const school = await newSchool();
  const { tool, course, link, teacher, zenobia, classId } = school;
  const samples = await samplesFor(school);
  assert.deepEqual(
    [...OPEN, ...Object.keys(samples)].sort(),
    Object.values(HANDLERS).flatMap(Object.keys).sort(),
  );
  const holders = [
    [zenobia, LEARNING],
    [await course.launch('Mr Oz', undefined, { roles: [ROLES.teacher] }), PICKING],
    [await course.launch('Sam', undefined, { roles: [ROLES.designer] }), PICKING],
    [teacher, TEACHING],
  ];
  for (const [holder, allowed] of holders)
    assert.deepEqual(await callsOpenTo(holder, samples), [...allowed].sort());

  const ownClass = await newClass(tool, ['Eve']);
  const { launchedTeacher, pickingTeacher, teacherOfActivity, launchedPupil } = HANDLERS;
  const ofLaunches = {
    ...launchedTeacher,
    ...pickingTeacher,
    ...teacherOfActivity,
    ...launchedPupil,
  };
  for (const token of [undefined, ownClass.token, ownClass.pupils.Eve.token])
    for (const name of Object.keys(ofLaunches))
      assert.equal((await tryCall(tool, name, samples[name], token)).status, 401, name);
  for (const [{ token }] of holders) {
    const headers = { authorization: `Bearer ${token}` };
    assert.equal((await fetch(`${tool.url}/admin/lti`, { headers })).status, 401);
  }

  // A course has no door but its platform.
  assert.ok((await tryCall(tool, 'askToJoin', { classId, name: 'Hopeful' })).refused);
  assert.ok((await tryCall(tool, 'findClass', { classId })).refused);
  await teacher.tryCall('changeClass', { classId, takesRequests: true, name: 'Changed' });
  assert.ok((await tryCall(tool, 'askToJoin', { classId, name: 'Hopeful' })).refused);
  const [{ id }] = await pupilsOf(teacher);
  const madeUp = [
    pupilTokenOf(classId, ''),
    pupilTokenOf(classId, `launch ${id}`),
    zenobia.token.replace('pupil', 'teacher'),
    teacher.token.replace('teacher', 'pupil'),
  ];
  for (const token of madeUp)
    for (const name of ['readWork', 'readOwnActivity', 'readLaunch', 'readDesk'])
      assert.ok((await tryCall(tool, name, {}, token)).refused, `${token}: ${name}`);

  const { code } = await teacher.call('playActivityLive', samples.playActivityLive);
  await enter(tool.url, { code, token: teacher.token });
  tool.skip((HOURS_A_LAUNCH - 0.1) * 3_600_000);
  await zenobia.call('readOwnActivity');
  const later = await course.launch('Zenobia', link);
  tool.skip(0.2 * 3_600_000);
  await later.call('readOwnActivity');
  for (const [holder, allowed] of holders) {
    const answers = allowed.map((name) => holder.tryCall(name, samples[name]));
    for (const { status } of await Promise.all(answers)) assert.equal(status, 401);
  }
  assert.equal((await teacher.tryCall('createClass', samples.createClass)).status, 401);
  assert.ok((await newDevice({ code, token: teacher.token }).enter(tool.url)).refused);
});

/** Courses that differ from a school's in one thing each, and have the same ids for all else. */
async function neighboursOf({ tool, platform, course }) {
  const people = { teachers: ['Ms Ito'], pupils: ['Zenobia'] };
  const otherIssuer = await startPlatform();
  await otherIssuer.register(tool);
  const otherClient = await startPlatform({ issuer: platform.url, clientId: 'client-2' });
  await otherClient.registerByHand(tool);
  const otherDeployment = await startPlatform({ issuer: platform.url, deploymentId: '2' });
  await otherDeployment.registerByHand(tool);
  for (const each of [otherIssuer, otherClient, otherDeployment])
    for (const name of course.members.keys()) each.idOf(name);
  return [platform, otherIssuer, otherClient, otherDeployment].map((each) =>
    each.addCourse('Next door', people),
  );
}

test('one platform, course or activity never sees another’s', async () => {
  const school = await newSchool();
  const { tool, platform, course, link, teacher, zenobia, classId, assignmentId } = school;
  const samples = await samplesFor(school);
  await teacher.call('saveSet', { ...samples.saveSet, title: 'Treasured' });
  const stateOf = async () => ({
    ...(await teacher.callClass('readClass')),
    ...(await teacher.callClass('readReport')),
    now: undefined,
    deletedAt: undefined,
  });
  const door = await teacher.call('playActivityLive', { game: sprintOn(QUESTIONS) });
  const homework = await openHomework(zenobia, assignmentId);
  const before = await stateOf();
  async function assertShutOut({ token }, ...codes) {
    for (const code of codes)
      for (const as of [{}, { game: door.game }]) {
        const device = newDevice({ code, token, ...as });
        assert.ok((await device.enter(tool.url)).refused);
        assert.deepEqual(device.heard, []);
      }
  }

  for (const neighbour of await neighboursOf(school)) {
    // It names the school's own offer and course, as a copy would.
    const isSamePlatform = neighbour.platform === platform;
    const custom = { ...link.custom, course_history: course.id };
    const theirLink = neighbour.addLink(isSamePlatform ? {} : { custom });
    const [stranger, pupil] = [
      await neighbour.launch('Ms Ito', theirLink),
      await neighbour.launch('Zenobia', theirLink),
    ];
    const own = await stranger.call('readLaunch');
    assert.notEqual(own.classId, classId);
    assert.equal(await assignmentOf(pupil), undefined);
    assert.equal((await stranger.call('readDesk')).sets.length, isSamePlatform ? 1 : 0);
    assert.ok((await pupil.tryCall('startAttempt', { assignmentId })).refused);
    for (const name of IN_CLASS) {
      assert.ok((await stranger.tryCall(name, samples[name])).refused, name);
      const answer = await stranger.tryCall(name, { ...samples[name], classId: own.classId });
      // They have a Zenobia of their own.
      assert.doesNotMatch(JSON.stringify(answer).replaceAll('Zenobia', ''), PRIVATE, name);
    }
    for (const holder of [stranger, pupil])
      await assertShutOut(holder, door.code, homework.greeting.code);
  }

  const ownClass = await newClass(tool, ['Eve']);
  for (const name of IN_CLASS)
    assert.ok((await ownClass.tryCall(name, samples[name])).refused, name);
  const inOtherActivity = await course.launch('Zenobia', course.addLink());
  assert.ok((await inOtherActivity.tryCall('startAttempt', { assignmentId })).refused);
  const picker = await course.launch('Sam', undefined, { roles: [ROLES.designer] });
  for (const holder of [ownClass, ownClass.pupils.Eve, inOtherActivity, picker])
    await assertShutOut(holder, door.code, homework.greeting.code);
  const ben = await course.launch('Ben', link);
  for (const holder of [ben, teacher]) await assertShutOut(holder, homework.greeting.code);
  assert.doesNotMatch(JSON.stringify(await ben.call('readOwnActivity')), /Zenobia|xylophone/);
  assert.deepEqual(await stateOf(), before);
});

test('a pupil has only a seat in the live room, and whoever is removed is cut off', async () => {
  const { tool, course, link, teacher, zenobia } = await newSchool();
  const door = await teacher.call('playActivityLive', { game: sprintOn(QUESTIONS) });
  const { code } = door;
  const asTeacher = await newDevice({ code, token: zenobia.token }).enter(tool.url);
  assert.equal(asTeacher.refused, 'notTeacher');
  const seat = await enterRoom(zenobia, door);
  assert.match((await seat.ask({ type: 'close' })).refused, /^not(Host|Teacher)$/);
  const giveGame = async ({ token }) => {
    const body = JSON.stringify({ ...sprintOn(), kind: 'class', token });
    return (await fetch(`${tool.url}/rooms/${code}/game`, { method: 'POST', body })).json();
  };
  assert.equal((await giveGame(zenobia)).refused, 'notTeacher');

  async function assertCutOff(device) {
    await until(() => !device.socket.connected);
    assert.ok((await device.enter(tool.url)).refused);
  }
  const colleague = await course.launch('Mr Oz', link, { roles: [ROLES.assistant] });
  const dashboard = await enter(tool.url, { code, token: colleague.token });
  const ben = await course.launch('Ben', link);
  const homework = await openHomework(ben, (await assignmentOf(ben)).id);
  await teacher.callClass('deletePupils', { pupilIds: [(await pupilsOf(teacher))[0].id] });
  await assertCutOff(homework);
  assert.equal((await ben.tryCall('readOwnActivity')).status, 401);
  assert.deepEqual((await assignmentOf(await course.launch('Ben', link))).attempts, []);

  await tool.admin('DELETE', `/platforms/${(await tool.admin()).platforms[0].id}`);
  for (const device of [seat, dashboard]) await assertCutOff(device);
});
