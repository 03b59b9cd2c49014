// Every call, route and message is tried by those who may not use it. The lists come from the server's
// own tables, so one that is added fails here until it has a sample.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import { pupilTokenOf } from '../../src/protocol/classes/codes.ts';
import { HANDLERS } from '../../src/server/classes/calls/index.ts';
import { routesOf } from '../../src/server/http/routes.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { Caller } from '../../src/server/callers.ts';
import { REQUEST_TYPES } from '../../src/server/schemas/messages.ts';
import { ADMIN_KEY, enter, newDevice, QUIZ } from '../helpers/rooms.js';
import { BANK, GAME, PICTURE, PRIVATE, QUESTIONS, samplesOfTeacher } from '../helpers/samples.js';
import {
  answerOn,
  call,
  enterRoom,
  newClass,
  openHomework,
  serveClasses,
  setHomework,
  sprintOn,
  tryCall,
} from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

/** A class with some of everything in it, and the tokens of people who should get none of it. */
async function newSchool() {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Zenobia', 'Ben']);
  const other = await newClass(server, ['Eve']);
  const { classId, pupils } = year7;
  await year7.call('saveSet', { id: 'set', title: 'Treasured', version: 0, bank: BANK });
  await year7.call('saveGame', { ...GAME, version: 0 });
  const assignmentId = await setHomework(year7, QUESTIONS, { goal: 5 });
  const homework = await openHomework(pupils.Zenobia, assignmentId);
  await answerOn(homework, () => 'xylophone', 2);
  const { code } = await call(server, 'askToJoin', { classId, name: 'Hopeful' });
  const outsiders = {
    nobody: undefined,
    stranger: newToken(),
    guesser: pupilTokenOf(classId, 'BBBBBBBBBB'),
    otherTeacher: other.token,
    otherPupil: other.pupils.Eve.token,
    waitingPupil: pupilTokenOf(classId, code),
    classmate: pupils.Ben.token,
  };
  return { server, year7, other, assignmentId, homework, outsiders };
}

async function stateOf({ year7 }) {
  const state = [];
  for (const name of ['readDesk', 'readClass', 'readReport', 'readCorrections'])
    state.push({ ...(await year7.call(name)), now: undefined });
  return state;
}

function assertRefused(answer, what) {
  assert.ok([401, 403, 404].includes(answer.status), `${what} gave ${answer.status}`);
  assert.deepEqual(Object.keys(answer), ['status', 'refused', 'message', 'values'], what);
}

test('no teacher’s call gives anything to a stranger, another teacher or a pupil', async () => {
  const school = await newSchool();
  const { server, year7, other, outsiders } = school;
  await year7.readPupils();
  const samples = samplesOfTeacher(year7.pupils, school.assignmentId);
  const { teacher, teacherOfClass, owner, ...others } = HANDLERS;
  assert.deepEqual(
    Object.keys(samples).sort(),
    Object.keys({ ...teacher, ...teacherOfClass, ...owner }).sort(),
  );
  assert.deepEqual(Object.values(others).flatMap(Object.keys), [
    ...['describeServer', 'findClass', 'askToJoin', 'createClass', 'acceptShare'],
    ...['readWork', 'startAttempt'],
    // These need a platform's launch, and are tried in tests/lti/access.test.js.
    ...['readLaunch', 'linkLibrary', 'offerActivity', 'cancelPicking', 'saveActivity'],
    ...['readActivityQuestions', 'playActivityLive', 'keepLive', 'resendGrades', 'refreshRoster'],
    'readOwnActivity',
  ]);
  const before = await stateOf(school);

  // Each wrong token may be slowed, so they all go together.
  const asking = Object.entries(samples).flatMap(([name, sample]) => {
    const input = name in teacher ? sample : { classId: year7.classId, ...sample };
    return Object.entries(outsiders)
      .filter(([who]) => who !== 'otherTeacher' || !(name in teacher))
      .map(async ([who, token]) =>
        assertRefused(await tryCall(server, name, input, token), `${who}: ${name}`),
      );
  });
  await Promise.all(asking);

  // Another teacher may make each call about their own things, and names this class's inside it.
  const lasting = Object.entries(samples).filter(([name]) => !/deleteClass|replaceLink/.test(name));
  for (const [name, sample] of lasting)
    assert.doesNotMatch(JSON.stringify(await other.tryCall(name, sample)), PRIVATE, name);
  assert.deepEqual(await stateOf(school), before);

  // The samples are sound, so it was only the token that each refusal was for.
  for (const [name, sample] of Object.entries(samples))
    assert.equal(
      (await year7.tryCall(name, sample)).refused,
      name === 'leaveClass' ? 'isOwner' : undefined,
      name,
    );
});

test('a pupil’s calls tell only of that pupil, and the open calls tell of none', async () => {
  const { server, year7, assignmentId, homework, outsiders } = await newSchool();
  const { classId } = year7;
  const { nobody, stranger, guesser, otherTeacher, otherPupil, waitingPupil, classmate } =
    outsiders;
  for (const token of [nobody, stranger, guesser, otherTeacher, year7.token])
    assertRefused(await tryCall(server, 'readWork', {}, token), 'readWork');
  for (const token of [nobody, stranger, guesser, otherTeacher, otherPupil, waitingPupil])
    assertRefused(await tryCall(server, 'startAttempt', { assignmentId }, token), 'startAttempt');
  for (const token of [otherPupil, waitingPupil])
    assert.deepEqual((await call(server, 'readWork', {}, token)).assignments, []);
  const work = await call(server, 'readWork', {}, classmate);
  assert.deepEqual(work.assignments[0].attempts, []);
  assert.doesNotMatch(JSON.stringify(work), PRIVATE);
  assert.notEqual(
    (await call(server, 'startAttempt', { assignmentId }, classmate)).code,
    homework.greeting.code,
  );

  assert.deepEqual(await call(server, 'findClass', { classId }), {
    name: '7B',
    takesRequests: true,
  });
  assert.deepEqual(Object.keys(await call(server, 'askToJoin', { classId, name: 'Zenobia' })), [
    'code',
  ]);
  assert.deepEqual(await call(server, 'describeServer'), {
    needsPassphrase: false,
  });
  for (const token of [nobody, classmate])
    assertRefused(
      await tryCall(server, 'createClass', { name: 'A', timeZone: 'UTC' }, token),
      'createClass',
    );
  for (const share of ['', classId, newToken()])
    assertRefused(await tryCall(server, 'acceptShare', { share }, otherTeacher), 'acceptShare');
});

function messageOf(type, { matchId }) {
  const fields = {
    move: { matchId, number: 0, action: { type: 'answer', response: 'one', player: 0 } },
    picture: { name: PICTURE },
    start: { starts: 1 },
    removeMany: { members: [0] },
    rename: { member: 0, name: 'Changed' },
    seat: { member: 0, group: 1 },
    arrange: { size: 1 },
    time: { member: 0, extraTime: 2 },
    teams: { count: 2 },
    team: { member: 0, team: 0 },
    hideNames: { hidesNames: true },
    transferSeat: { member: 0, newcomer: 1 },
    lock: { isLocked: true },
    ...Object.fromEntries(['skip', 'replace', 'remove'].map((type) => [type, { member: 0 }])),
  };
  return { type, ...fields[type] };
}

test('no message gets anything from a class’s rooms for anyone who has no place there', async () => {
  const { server, year7, homework, outsiders } = await newSchool();
  const door = await year7.call('playLive', { game: sprintOn(QUESTIONS) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const zenobia = await enterRoom(year7.pupils.Zenobia, door);
  const ben = await enterRoom(year7.pupils.Ben, door);
  await teacher.ask({ type: 'start', starts: 0 });
  await until(() => zenobia.snapshot);
  const types = REQUEST_TYPES.filter((type) => type !== 'enter');
  const { nobody: _, classmate, ...strangers } = outsiders;

  const visits = [
    ...Object.values(strangers).map((token) => [zenobia, token]),
    ...[...Object.values(strangers), classmate, year7.token].map((token) => [homework, token]),
  ];
  for (const [{ greeting, snapshot }, token] of visits) {
    for (const as of [{}, { game: QUIZ }, { game: QUIZ, name: 'Zenobia' }]) {
      const device = newDevice({ code: greeting.code, token, ...as });
      assert.match(
        (await device.enter(server.url)).refused,
        /^(classOnly|notTeacher|signedOut|noRoom)$/,
      );
      for (const type of types)
        assert.equal((await device.ask(messageOf(type, snapshot))).refused, 'notEntered', type);
      assert.deepEqual(device.heard, []);
      device.close();
    }
    const body = JSON.stringify({ ...sprintOn(), kind: 'class', token });
    const next = await fetch(`${server.url}/rooms/${greeting.code}/game`, { method: 'POST', body });
    assert.equal((await next.json()).refused, 'notTeacher');
    const found = await fetch(`${server.url}/rooms/${greeting.code}`);
    assert.deepEqual(await found.json(), { game: QUIZ, lang: 'en' });
  }

  // A classmate has a seat in the live game, and may do nothing there but play it.
  assert.equal(
    (await newDevice({ code: door.code, token: classmate }).enter(server.url)).refused,
    'notTeacher',
  );
  for (const type of types.filter((type) => !/^(picture|return)$/.test(type)))
    assert.match(
      (await ben.ask(messageOf(type, zenobia.snapshot))).refused,
      /^not(Host|Teacher|Open|InClass)$/,
      type,
    );
  await answerOn(zenobia, () => 'xylophone', 1);
  await answerOn(ben, () => 'other', 1);
  assert.doesNotMatch(JSON.stringify(ben.heard), /xylophone/);
});

const askAdmin = async ({ url }, method, path, body, key = ADMIN_KEY) => {
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
};

test('the administrator’s routes are theirs alone, and there are no other routes', async () => {
  const { server, year7, outsiders } = await newSchool();
  const routes = routesOf({ service: {}, admin: {} })
    .routes.filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => [method, path]);
  const open = routes.filter(([, path]) => !path.startsWith('/admin/'));
  assert.deepEqual(
    [...new Set(open.map((route) => route.join(' ')))],
    [
      'GET /health',
      'POST /rooms',
      'POST /rooms/:code/game',
      'GET /rooms/:code',
      'POST /calls/:name',
      'GET /lti/login',
      'POST /lti/login',
      'POST /launch',
      'GET /lti/keys',
      'GET /lti/canvas.json',
      'GET /lti/icon.svg',
      'GET /lti/register/:secret',
      'POST /lti/register/:secret',
      'GET /*',
    ],
  );
  const listed = await askAdmin(server, 'GET', '/admin/teachers');
  assert.doesNotMatch(JSON.stringify(listed), PRIVATE);
  const { id } = listed.teachers.find(({ classes }) => classes[0].id === year7.classId);
  for (const [method, path] of routes.filter(([, path]) => path.startsWith('/admin/')))
    for (const token of [...Object.values(outsiders), year7.token]) {
      const answer = await askAdmin(
        server,
        method,
        path.replace(':id', id),
        undefined,
        token ?? '',
      );
      assertRefused(answer, path);
    }

  const { token } = await askAdmin(server, 'POST', `/admin/teachers/${id}/link`);
  assertRefused(await year7.tryCall('readClass'), 'the old link');
  assert.equal((await call(server, 'readDesk', {}, token)).classes[0].pupilCount, 2);

  const setPassphrase = (passphrase) =>
    askAdmin(server, 'PUT', '/admin/passphrase', { passphrase });
  const create = async (passphrase) =>
    (await tryCall(server, 'createClass', { name: 'A', timeZone: 'UTC', passphrase }, token))
      .refused;
  assert.equal((await setPassphrase('short')).refused, 'shortPassphrase');
  await setPassphrase('staff room door');
  assert.deepEqual(
    [await create(), await create('staff room'), await create(' staff room door ')],
    ['wrongPassphrase', 'wrongPassphrase', undefined],
  );
  await setPassphrase('');
  assert.equal(await create(), undefined);
});

test('a colleague has one class, and a link or a code that is replaced is cut off at once', async () => {
  const { server, year7, other, homework } = await newSchool();
  const { classId } = year7;
  const second = await newClass(server, [], { token: year7.token });
  const share = newToken();
  const asColleague = (name, input) => tryCall(server, name, { classId, ...input }, other.token);
  await year7.call('shareClass', { share });
  await call(server, 'acceptShare', { share }, other.token);
  assert.equal((await asColleague('readClass')).isOwner, false);
  assertRefused(await asColleague('readClass', { classId: second.classId }), 'another class');
  for (const name of Object.keys(HANDLERS.owner)) assertRefused(await asColleague(name), name);
  assert.deepEqual((await other.call('readDesk')).games, []);

  const { code } = await asColleague('playLive', { game: sprintOn() });
  const dashboards = [];
  for (const { token } of [year7, other]) dashboards.push(await enter(server.url, { code, token }));
  await year7.call('resetCodes', { pupilIds: [year7.pupils.Zenobia.id] });
  const token = newToken();
  await year7.call('replaceLink', { token });
  for (const device of [homework, ...dashboards]) {
    assert.equal((await until(() => device.news.out)).refused, 'signedOut');
    assert.equal((await device.ask({ type: 'close' })).refused, 'notEntered');
    assert.match((await device.enter(server.url)).refused, /^(signedOut|notTeacher)$/);
  }
  assertRefused(await year7.tryCall('readDesk'), 'the old link');
  assertRefused(await asColleague('readClass'), 'the colleague');
  assertRefused(await tryCall(server, 'acceptShare', { share }, other.token), 'the shared link');
  await enter(server.url, { code, token });
});

test('after many wrong codes each new one is slowed, and a right one is never refused', async () => {
  const caller = new Caller(LIMITS);
  const slowDown = test.mock.method(caller, 'slowDown', async () => {});
  const tryCode = (code) =>
    caller.trySecret(code, async () => code.startsWith('right') || undefined);
  await tryCode('right 1');
  for (let at = 0; at < LIMITS.secretsAnAddress.burst; at++) await tryCode(`wrong ${at}`);
  assert.deepEqual([await tryCode('right 1'), slowDown.mock.callCount()], [true, 0]);
  assert.deepEqual([await tryCode('wrong'), await tryCode('right 2')], [undefined, true]);
  assert.equal(slowDown.mock.callCount(), 2);

  const { server, year7, assignmentId, outsiders } = await newSchool();
  const flood = Array.from({ length: 200 }, () =>
    tryCall(server, 'readWork', {}, outsiders.guesser),
  );
  await Promise.race(flood.slice(100));
  assert.ok(await openHomework(year7.pupils.Ben, assignmentId));
  assert.deepEqual([...new Set((await Promise.all(flood)).map(({ status }) => status))], [401]);
});
