import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import { CODE_SIGNS } from '../../src/protocol/messages.ts';
import { pupilTokenOf } from '../../src/protocol/classes/codes.ts';
import { unpackBank } from '../../src/banks/packed.ts';
import { workGridOf } from '../../src/teach/reports/work-status.ts';
import { bankOf, enter } from '../helpers/rooms.js';
import { bytesIn, query } from '../helpers/stored.js';
import {
  answerOn,
  call,
  doHomework,
  enterRoom,
  IS_POSTGRES,
  newClass,
  openHomework,
  postgres,
  rightly,
  serveClasses,
  setHomework,
  sprintOn,
  sums,
  tryCall,
  workOn,
} from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const pupilsOf = async (schoolClass) => (await schoolClass.call('readClass')).pupils;

/** Every row of every table, by table. */
async function rowsIn({ data, database }) {
  const run = async (text) =>
    IS_POSTGRES ? (await postgres()).query(database, text) : query(data, text)[0];
  const tables = await run(
    IS_POSTGRES
      ? `select tablename as name from pg_tables where schemaname = 'public'`
      : `select name from sqlite_master where type = 'table'`,
  );
  const rows = {};
  for (const { name } of tables) rows[name] = await run(`select * from ${name}`);
  return rows;
}

const tablesInUse = async (server) =>
  Object.entries(await rowsIn(server))
    .filter(([name, rows]) => rows.length && !/^(kysely|processes)/.test(name))
    .map(([name]) => name)
    .sort();

/** On SQLite it is the files' own bytes, which would show a deleted row that was not overwritten. */
const storedText = async (server) =>
  IS_POSTGRES ? JSON.stringify(await rowsIn(server)) : bytesIn(server.data);

test('a list that is pasted again adds only those who are new, and keeps codes and names', async () => {
  const year7 = await newClass(await serveClasses(), ['Ana Silva', 'Ben Cole']);
  const { code } = year7.pupils['Ana Silva'];
  assert.match(code, new RegExp(`^[${CODE_SIGNS}]+$`));
  assert.ok(code.length * Math.log2(CODE_SIGNS.length) >= 40);
  const list = { columns: ['Name', 'ID'], idColumns: [1] };
  const paste = (...lines) =>
    year7.call('addPupils', { list, pupils: lines.map((cells) => ({ name: cells[0], cells })) });
  assert.deepEqual(await paste(['ana silva', '007'], ['Ana Silva', '8']), { added: 1, known: 1 });
  await year7.call('changePupil', { pupilId: year7.pupils['Ana Silva'].id, name: 'Aña\0 S.' });
  assert.deepEqual(await paste(['Ana Silva', '007'], ['Ana Silva', '9']), { added: 1, known: 1 });
  const pupils = await pupilsOf(year7);
  assert.deepEqual(pupils.map(({ name, cells }) => `${name}/${cells[1]}`).sort(), [
    'Ana Silva/8',
    'Ana Silva/9',
    'Aña S./007',
    'Ben Cole/undefined',
  ]);
  assert.equal(pupils.find(({ cells }) => cells[1] === '007').code, code);

  const crowd = Array.from({ length: 497 }, (_, at) => ({ name: `Pupil ${at}`, cells: [] }));
  assert.equal((await year7.tryCall('addPupils', { pupils: crowd })).refused, 'manyPupils');
  assert.equal((await pupilsOf(year7)).length, 4);
});

test('a value that pupils share, in a column of ids, matches nobody', async () => {
  const year7 = await newClass(await serveClasses());
  const list = { columns: ['Name', 'ID', 'Form'], idColumns: [1, 2] };
  const lineOf = (name, id) => ({ name, cells: [name, id, '7B'] });
  const paste = (...pupils) => year7.call('addPupils', { list, pupils });
  await paste(lineOf('Ana', '1'));
  assert.deepEqual(await paste(lineOf('Ben', '2')), { added: 1, known: 0 });
  assert.deepEqual(await paste(lineOf('Cai', '3'), lineOf('Benji', '2')), { added: 1, known: 1 });
  assert.deepEqual(
    (await pupilsOf(year7)).map(({ name, cells }) => name + cells[1]),
    ['Ana1', 'Ben2', 'Cai3'],
  );
});

test('a pupil who adds themselves waits, and two entries for one child merge with all their work', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana', 'Anita']);
  const {
    classId,
    pupils: { Ana, Anita },
  } = year7;
  const [first, second] = [
    await setHomework(year7, sums(1, 2)),
    await setHomework(year7, sums(3, 4)),
  ];
  await doHomework(Ana, first, rightly);
  const device = await openHomework(Anita, second);
  await answerOn(device, rightly, 1);
  await year7.call('mergePupils', { keptId: Ana.id, otherId: Anita.id });
  assert.equal((await until(() => device.news.out)).refused, 'signedOut');
  assert.equal((await Anita.tryCall('readWork')).refused, 'wrongCode');
  const resumed = await openHomework(Ana, second);
  assert.deepEqual(
    [resumed.snapshot.seats[0].name, resumed.snapshot.view.own[0].right],
    ['Ana', 1],
  );

  const ask = async (name) =>
    pupilTokenOf(classId, (await call(server, 'askToJoin', { classId, name })).code);
  const [newPhone, ben] = [await ask('Ana again'), await ask('Ben')];
  const waiting = await call(server, 'readWork', {}, ben);
  assert.deepEqual([waiting.isWaiting, waiting.assignments], [true, []]);
  await year7.readPupils();
  await year7.call('approvePupils', { pupilIds: [year7.pupils.Ben.id] });
  const tooLate = await year7.call('turnDownPupils', { pupilIds: [year7.pupils.Ben.id] });
  assert.deepEqual(tooLate, { count: 0 });
  await year7.call('mergePupils', { keptId: Ana.id, otherId: year7.pupils['Ana again'].id });
  assert.equal((await call(server, 'readWork', {}, ben)).assignments.length, 2);
  const { name, assignments } = await call(server, 'readWork', {}, newPhone);
  assert.deepEqual(
    [name, ...assignments.map(({ attempts }) => attempts[0].score)],
    ['Ana', 1, 1 / 2],
  );

  await year7.call('changeClass', { takesRequests: false });
  assert.equal(
    (await tryCall(server, 'askToJoin', { classId, name: 'Cai' })).refused,
    'noRequests',
  );
});

test('a pupil who joins in the middle of the year does not owe what was due before', async () => {
  const server = await serveClasses('2030-03-04T09:00Z');
  const year7 = await newClass(server);
  await setHomework(year7, sums(1, 2), { title: 'Over', due: '2030-03-05T09:00' });
  await setHomework(year7, sums(1, 2), { title: 'Open', due: '2030-03-12T09:00' });
  server.setTime('2030-03-06T09:00Z');
  await year7.call('addPupils', { pupils: [{ name: 'Ana', cells: [] }] });
  await year7.readPupils();
  const { assignments } = await year7.pupils.Ana.call('readWork');
  assert.deepEqual(
    assignments.map(({ title }) => title),
    ['Open'],
  );
  const grid = workGridOf({
    details: await year7.call('readClass'),
    report: await year7.call('readReport'),
  });
  assert.deepEqual(
    grid.rowOf(grid.pupils[0]).map(({ status }) => status),
    ['joinedLater', 'notStarted'],
  );
});

test('deleting a pupil, and then the class, leaves nothing of them in the database', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ben'], { name: 'Kingfishers' });
  const list = { columns: ['Name', 'ID'], idColumns: [1] };
  await year7.call('addPupils', {
    list,
    pupils: [{ name: 'Zenobia', cells: ['Zenobia', 'id-7731'] }],
  });
  await year7.readPupils();
  const { Zenobia, Ben } = year7.pupils;
  const questions = ['one', 'two'].map((answer) => ({ prompt: `Spell ${answer}`, answer }));
  const id = await setHomework(year7, questions, { attempts: 2 });
  await doHomework(Zenobia, id, () => 'xylophone');
  await doHomework(Zenobia, id, () => 'xylophone', 1);
  await doHomework(Ben, id, () => 'one');
  const questionId = unpackBank(bankOf(questions)).questions[1].id;
  await year7.call('correct', { correction: { type: 'accept', questionId, said: ['one'] } });
  const door = await year7.call('playLive', { game: sprintOn(questions) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const seats = [await enterRoom(Zenobia, door), await enterRoom(Ben, door)];
  await teacher.ask({ type: 'start', starts: 0 });
  for (const [at, seat] of seats.entries()) await answerOn(seat, () => ['xylophone', 'one'][at], 1);
  const deleteHer = () => year7.tryCall('deletePupils', { pupilIds: [Zenobia.id] });
  assert.equal((await deleteHer()).refused, 'liveUnderWay');
  await teacher.ask({ type: 'end' });

  const traces = ['Zenobia', 'id-7731', 'xylophone', Zenobia.code, Zenobia.id];
  const tracesLeft = async () => {
    const text = await storedText(server);
    return traces.filter((trace) => text.includes(trace));
  };
  assert.deepEqual(await tracesLeft(), traces);
  assert.ok(!(await storedText(server)).includes(year7.token));
  assert.equal((await deleteHer()).status, 200);
  assert.deepEqual(await tracesLeft(), []);
  assert.equal((await workOn(Ben, id)).attempts[0].score, 1);
  assert.equal((await Ben.call('readWork')).assignments[1].attempts[0].asked, 1);

  await year7.call('deleteClass');
  assert.deepEqual(await tablesInUse(server), ['teachers']);
  assert.doesNotMatch(await storedText(server), new RegExp(`Kingfishers|Spell one|${Ben.code}`));
});

test('deleting a live game also closes the room that still shows its results', async () => {
  const server = await serveClasses();
  const year7 = await newClass(server, ['Ana']);
  const homework = await setHomework(year7, sums(1, 2));
  const door = await year7.call('playLive', { game: sprintOn(sums(1, 2)) });
  const teacher = await enter(server.url, { code: door.code, token: year7.token });
  const seat = await enterRoom(year7.pupils.Ana, door);
  await teacher.ask({ type: 'start', starts: 0 });
  await answerOn(seat, rightly, 1);
  await year7.call('deleteAssignment', { assignmentId: homework });
  const [{ id: assignmentId }] = (await year7.call('readClass')).assignments;
  assert.equal((await year7.tryCall('deleteAssignment', { assignmentId })).refused, 'liveUnderWay');
  await teacher.ask({ type: 'end' });
  await year7.call('deleteAssignment', { assignmentId });
  assert.deepEqual(await tablesInUse(server), [
    'class_questions',
    'class_teachers',
    'classes',
    'pupils',
    'teachers',
  ]);
});

test('a class goes 400 days after it was last opened, and its teacher’s things after it', async () => {
  const server = await serveClasses('2030-01-01T00:00Z');
  const unused = await newClass(server, ['Ana']);
  const used = await newClass(server, ['Ben'], { token: newToken() });
  await doHomework(unused.pupils.Ana, await setHomework(unused, sums(1, 2)), rightly, 1);
  await unused.call('saveSet', { id: 'set', title: 'Set', version: 0, bank: bankOf(sums(1, 2)) });

  server.setTime('2031-02-04T00:00Z');
  const dayOf = async (schoolClass) =>
    new Date((await schoolClass.call('readDesk')).classes[0].deletedAt).toISOString().slice(0, 10);
  await used.pupils.Ben.call('readWork');
  assert.deepEqual([await dayOf(unused), await dayOf(used)], ['2031-02-05', '2032-03-10']);

  server.setTime('2031-02-05T01:00Z');
  await server.restart();
  assert.equal((await unused.pupils.Ana.tryCall('readWork')).refused, 'wrongCode');
  assert.equal((await unused.call('readDesk')).sets.length, 1);
  assert.deepEqual(
    (await rowsIn(server)).pupils.map(({ name }) => name),
    ['Ben'],
  );

  server.setTime('2033-01-01T00:00Z');
  await until(async () => !(await tablesInUse(server)).length);
});
