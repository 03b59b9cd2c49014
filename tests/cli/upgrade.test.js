// The folders of logs that the first release kept, as a later server takes them in.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort, startProcess, startRoomServer } from '../../scripts/lib/room-server.js';
import { ROOT } from '../../scripts/lib/run.js';
import { expectWhole, RELEASED } from '../helpers/released-logs.js';
import * as rooms from '../helpers/rooms.js';
import { query } from '../helpers/stored.js';

const [quiz, escape, puzzle] = RELEASED;
const SERVE = [join(ROOT, 'dist/cli.js'), 'serve'];

function writeLog(folder, { stored }, { code = stored.code, log = stored.log, ...rest } = {}) {
  const { ending = '\n', deletedAt = Date.now() + 3_600_000 } = rest;
  const path = join(folder, `${code}.${deletedAt}.log`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, log.join('\n') + ending);
  return path;
}

const writeClock = (folder, time) =>
  writeFileSync(join(folder, 'clock'), `${String(time).padStart(16, '0')}\n`);

const logsIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('chalkplay.'));

test('with no --data, every port has one database, which takes in the folder of each', async (context) => {
  const home = rooms.newFolder();
  const folder = join(home, '.chalkplay');
  writeLog(join(folder, 'rooms-8000'), quiz);
  writeLog(join(folder, 'rooms-8000'), escape, { deletedAt: Date.now() - 1 });
  writeLog(join(folder, 'rooms-8001'), puzzle);
  const env = { ...process.env, HOME: home, USERPROFILE: home };
  for (const port of [await freePort(), await freePort()]) {
    const server = await startProcess(process.execPath, [...SERVE, '--port', port], /kept/, {
      env,
    });
    context.after(() => server.kill());
    for (const sample of [quiz, puzzle]) await expectWhole(`http://127.0.0.1:${port}`, sample);
    await server.kill();
  }
  assert.deepEqual(logsIn(folder), []);
  assert.equal(query(folder, 'select code from rooms')[0].length, 2);
});

test('a question that was open at the upgrade has the time that it had left', async () => {
  const data = rooms.newFolder();
  const pause = quiz.stored.log.findLastIndex((line) => line.includes('"pause"'));
  // The folder's clock reads a day, where a new database's starts from nothing.
  const [first, ...entries] = quiz.stored.log.slice(0, pause).map((line) => JSON.parse(line));
  const later = entries.map((entry) => ({ ...entry, at: entry.at + 86_400_000 }));
  writeLog(data, quiz, { log: [first, ...later].map((each) => JSON.stringify(each)) });
  writeClock(data, later.at(-1).at + 100_000);
  const began = performance.now();
  const { url } = await rooms.serve('--data', data);
  const { players } = await expectWhole(url, quiz);
  const player = players.find((each) => rooms.isAsked(each)());
  const used = player.snapshot.view.clock.usualMs - rooms.timeLeftFor(player);
  assert.ok(used >= 100_000 && used < 100_100 + performance.now() - began, `${used} ms`);
  assert.deepEqual(await player.ask(player.nextMove), {});
});

test('killed again and again as it takes them in, it loses no room', async () => {
  const data = rooms.newFolder();
  const codes = [...'BCDFGHJKMNPQRSTV'].map((sign) => sign.repeat(6));
  for (const code of codes) writeLog(data, quiz, { code });
  const saved = Object.fromEntries(
    logsIn(data).map((name) => [name, readFileSync(join(data, name))]),
  );
  // The first kill falls as the database is made, and the others as a log is deleted.
  for (const moment of [/-wal$/, /\.log$/, /\.log$/]) {
    const child = spawn(process.execPath, [...SERVE, '--port', '0', '--data', data]);
    const watcher = watch(data, (_, name) => moment.test(name) && child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
  }
  assert.ok(logsIn(data).length, 'The last kill came before it had finished.');
  // This is how a kill between storing a room and deleting its log leaves the folder.
  for (const [name, bytes] of Object.entries(saved))
    if (!existsSync(join(data, name)) && name < 'C') writeFileSync(join(data, name), bytes);
  const { url, output } = await rooms.serve('--data', data);
  assert.doesNotMatch(output, /left where it is/);
  assert.deepEqual(logsIn(data), []);
  for (const code of codes) {
    const greetings = quiz.stored.greetings.map((greeting) => ({ ...greeting, code }));
    await expectWhole(url, { ...quiz, stored: { greetings } });
  }
});

test('a torn last line is dropped, and a log that is damaged further back is kept aside', async () => {
  const data = rooms.newFolder();
  writeLog(data, quiz, { ending: '\n{"type":"move","matchId":"' });
  writeLog(data, escape, { ending: '\n{"type":"en\n' });
  const log = puzzle.stored.log.map((line) => line.replace('"number":2,', '"numb'));
  const path = writeLog(data, puzzle, { log });
  const { url, output } = await rooms.serve('--data', data);
  for (const sample of [quiz, escape]) await expectWhole(url, sample);
  assert.equal((await rooms.enter(url, puzzle.stored.greetings[1])).news.play.moves, 2);
  assert.match(output, /is damaged after entry \d+/);
  assert.equal(readFileSync(path.replace(/log$/, 'damaged'), 'utf8'), `${log.join('\n')}\n`);
});

test('a log that cannot be taken in is named, and left where it is', async () => {
  const data = rooms.newFolder();
  const { code } = quiz.stored;
  writeLog(data, quiz);
  const twin = writeLog(join(data, 'rooms-8001'), puzzle, { code });
  const newer = writeLog(data, escape, { log: ['{"format":9}'] });
  const { url, output } = await rooms.serve('--data', data);
  await expectWhole(url, quiz);
  assert.match(output, /Another room has its code/);
  assert.match(output, /newer version/);
  for (const path of [twin, newer]) assert.ok(output.includes(path) && existsSync(path), path);
});

test('a log that has grown since it was taken in is not deleted', async () => {
  const data = rooms.newFolder();
  writeLog(data, quiz, { log: quiz.stored.log.slice(0, -5) });
  const server = await rooms.serve('--data', data);
  const path = writeLog(data, quiz);
  await server.restart();
  assert.match(server.output, /has been played on since/);
  assert.ok(existsSync(path));
});

test('the folder of a released server that is still running is left alone', async (context) => {
  const data = rooms.newFolder();
  const path = writeLog(data, quiz);
  const ticking = setInterval(() => writeClock(data, Math.round(performance.now())), 100);
  context.after(() => clearInterval(ticking));
  await assert.rejects(startRoomServer('--data', data), /Stop it, so that its rooms can be moved/);
  assert.ok(existsSync(path));
});

test('a database from a newer version is refused', async () => {
  const server = await rooms.serve();
  await server.kill();
  query(server.data, `insert into kysely_migration values ('999-later', '2100-01-01')`);
  await assert.rejects(server.start(), /made by a newer version/);
});
