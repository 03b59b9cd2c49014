// The real zip, unzipped and started as a teacher would start it. It needs `dist`, and Linux.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { before, test } from 'node:test';
import Sqlite from 'libsql';
import { ROOT } from '../../scripts/lib/run.js';
import { checkNodeStandsAlone, readNodeLicence } from '../../scripts/release/download-node.js';
import { frontFilesFor, writeDownload } from '../../scripts/release/download.js';
import { findNetworks } from '../../src/server/networks.ts';
import { enter, openClass, QUIZ, serve } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { expectQuestion } from '../helpers/sprint-pages.js';
import { expectMessage } from '../helpers/teach-pages.js';
import { call, newClass, sprintOn, sums, tryCall } from '../helpers/teaching.js';
import { Computer, holdPort, inFreshBrowser } from './computer.js';

const download = join(site.scratch, 'Mis descargas', 'año 7 (copia) #2 100%');

/** This machine's own address, which stands for the one that pupils would use. */
const { network } = findNetworks(networkInterfaces());
const NEEDS_NETWORK = { skip: !network && 'this machine is on no network' };

before(async () => {
  fs.mkdirSync(download, { recursive: true });
  execFileSync('unzip', ['-q', await writeDownload(site.scratch), '-d', download]);
});

const post = (url, name, secret, input = {}) =>
  fetch(`${url}/computer/${name}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${secret}` },
    body: JSON.stringify(input),
  });

const ticketIn = (link) => link.split('=').at(-1);
const passFor = async ({ url, link }) =>
  (await (await post(url, 'enter', ticketIn(link))).json()).pass;

/** Only a server that listens beyond 127.0.0.1 answers at another address of the same machine. */
const isOpen = (url) =>
  fetch(`${url.replace('127.0.0.1', '127.0.0.2')}/health`).then(
    ({ ok }) => ok,
    () => false,
  );

const tokenIn = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('chalkplay:teacher:/')).token);

async function confirm(page, label) {
  await site.press(page, label);
  await site.find(page, '.confirm');
  await site.press(page, label);
}

async function makeClass(page, name) {
  await site.press(page, 'New class');
  await (await site.find(page, '#new-class-name')).type(name);
  await site.press(page, 'Create');
  await site.expectText(page, '#place-title', new RegExp(name));
}

/** Has the page read the server at once, as it does when a teacher comes back to its window. */
const expectOnReturn = (page, selector, pattern) =>
  site.until(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    return pattern.test(await site.textOf(page, selector));
  }, pattern);

test('the zip holds a launcher, Node and the licences, and nothing that the server does not need', () => {
  const read = (name) => fs.readFileSync(join(download, name), 'utf8');
  assert.deepEqual(fs.readdirSync(download).sort(), [
    'LEEME.txt',
    'README.txt',
    'app',
    'licences',
    'start.sh',
  ]);
  assert.match(read('licences/node/LICENSE.txt'), /^Node\.js is licensed/);
  assert.match(read('licences/libraries-in-server.txt'), /^libsql$/m);
  const files = fs.readdirSync(join(download, 'app'), { recursive: true });
  assert.deepEqual(
    files.filter((name) => /\.map$|^dist\/lib/.test(name)),
    [],
  );
  for (const name of files.filter((each) => /^dist\/cli\/.*\.js$/.test(each)))
    for (const [, part] of read(`app/${name}`).matchAll(/(?:from |import\(?) ?'\.\/([\w-]+\.js)'/g))
      assert.ok(files.includes(`dist/cli/${part}`), `${name} imports ${part}`);
});

test('the launchers for the other systems are well formed', () => {
  const folder = join(ROOT, 'scripts/release/download-files');
  execFileSync('shellcheck', ['start.sh', 'start.command'], { cwd: folder, stdio: 'inherit' });
  const [batch] = frontFilesFor('win32')['Start Chalkplay.cmd'];
  assert.match(String(batch), /^([ -~]*\r\n)+$/);
  const [, { attrs }] = frontFilesFor('darwin')['Start Chalkplay.command'];
  assert.equal(attrs >>> 16, 0o100755);
});

test('a Node that cannot stand alone, or has no licence, is refused', () => {
  assert.throws(() => checkNodeStandsAlone({ node_shared: true }), /lack: libnode\./);
  const homebrew = { node_shared_libuv: 'true', icu_gyp_path: 'tools/icu/icu-system.gyp' };
  assert.throws(() => checkNodeStandsAlone(homebrew), /lack: libuv, ICU\./);
  const folder = fs.mkdtempSync(join(site.scratch, 'node-'));
  const program = join(folder, 'bin/node');
  fs.mkdirSync(join(folder, 'bin'));
  fs.writeFileSync(program, '');
  fs.writeFileSync(join(folder, 'LICENSE'), 'Another program’s licence');
  assert.throws(() => readNodeLicence(program), /licence is in none of/);
  fs.copyFileSync(join(download, 'licences/node/LICENSE.txt'), join(folder, 'LICENSE'));
  assert.match(String(readNodeLicence(program)), /^Node\.js/);
});

test('with flags, no browser and no modes, it serves as `serve` does', async (t) => {
  const computer = new Computer(t, download);
  fs.rmSync(join(computer.bin, 'xdg-open'));
  fs.chmodSync(join(download, 'app/node'), 0o644);
  computer.setNetworks({ docker0: '172.17.0.1', wlan0: '192.168.1.20' });
  const flags = ['--port', '0', '--host', '0.0.0.0', '--data', 'my data'];
  const started = computer.run(flags, { command: ['/bin/sh', join(download, 'start.sh')] });
  const [, link] = await site.until(() => /works once: (\S+)/.exec(started.output));
  assert.match(started.output, /^Chalkplay is at http.*\nTeachers’ classes are at/);
  assert.match(started.output, /http:\/\/192\.168\.1\.20:/);
  assert.doesNotMatch(started.output, /172\.17/);
  assert.ok(fs.existsSync(join(computer.home, 'my data/chalkplay.db')));
  assert.ok(!fs.existsSync(computer.data));
  const url = new URL(link).origin;
  assert.ok(await isOpen(url));
  await site.find(await inFreshBrowser(link), '#pupils-address');
  assert.equal(await started.stop(), 0);
  assert.ok(!(await isOpen(url)));
  const misspelt = computer.run(['--prot', '1']);
  assert.equal(await misspelt.exited, 2);
  assert.match(misspelt.output, /--prot.*--port N/s);
  assert.doesNotMatch(misspelt.output, /chalkplay (check|topics|pack)/);
});

const withWindowsFault = (name) => ({
  env: {
    NODE_OPTIONS: `--import ${new URL('windows-faults.js', import.meta.url)}`,
    WINDOWS_FAULT: name,
  },
});

test('it starts, and is found by a second start, though its record cannot be replaced', async (t) => {
  const computer = new Computer(t, download);
  const first = await computer.start(['--port', '0'], withWindowsFault('scanner'));
  assert.match(first.link, /^http:/);
  assert.equal((await computer.start()).url, first.url);
  assert.doesNotMatch(first.output, /--host/);
});

test('it names the library of Microsoft’s that Windows may lack', async (t) => {
  const computer = new Computer(t, download);
  const opener = '#!/bin/sh\nprintf "file://%s\\n" "$2" >>"$HOME/opened"\n';
  fs.writeFileSync(join(computer.bin, 'rundll32.exe'), opener, { mode: 0o755 });
  const { link, exited } = await computer.start(['--port', '0'], withWindowsFault('runtime'));
  assert.equal(await exited, 1);
  assert.match(fs.readFileSync(new URL(link), 'utf8'), /Visual C\+\+ Redistributable/);
});

test(
  'after unzipping and starting, four presses have a class playing',
  NEEDS_NETWORK,
  async (t) => {
    const { url, link } = await new Computer(t, download).start();
    const teacher = await inFreshBrowser(link);
    const pressInSight = async (name) => {
      assert.ok(
        await (await site.button(teacher, name)).isIntersectingViewport({ threshold: 1 }),
        name,
      );
      await site.press(teacher, name);
    };
    await pressInSight('Let pupils join');
    await site.find(teacher, '#pupils-address');
    await pressInSight('Play now');
    await pressInSight('Fractions');
    const address = await site.textOf(teacher, '#pupils-address b');
    assert.equal(new URL(address).hostname, network.address);
    await site.expectText(teacher, '.invitation', new RegExp(new URL(address).host));
    const code = (await site.textOf(teacher, '.invitation .code')).replace(/\s/g, '');

    // The tests' browser reaches nothing but loopback, so the pupils' address is tried from here.
    assert.equal((await fetch(address)).status, 200);
    const pupil = await site.newPage(site.PHONE);
    await pupil.goto(`${url}/join?room=${code}`);
    await (await site.find(pupil, '#room-name')).type('Ana\n');
    await site.expectText(teacher, '.status', /1 pupil has joined/);
    await pressInSight('Start the game');
    await expectQuestion(pupil, 1);
  },
);

test('it asks before listening on the network, and the pupils’ address follows the network', async (t) => {
  const computer = new Computer(t, download);
  const port = await computer.useOwnPort();
  const virtual = { docker0: '172.17.0.1', tun0: '10.8.0.2' };
  computer.setNetworks({ ...virtual, wlan0: '192.168.1.20' });
  const { url, link, exited } = await computer.start();
  const { teacher: dashboard } = await openClass(url, QUIZ, []);
  const page = await inFreshBrowser(link);
  const expectAddress = async (host, pattern = new RegExp(`http://${host}:${port}/join`)) => {
    await site.until(() => dashboard.news.class?.address === (host && `http://${host}:${port}`));
    await expectOnReturn(page, '#pupils-address', pattern);
  };

  await site.expectText(page, '.question', /May pupils’ devices join\?.*firewall/s);
  assert.equal(page.url(), `${url}/teach`);
  assert.deepEqual(await site.violationsIn(page), []);
  assert.ok(!(await isOpen(url)));
  await site.press(page, 'Let pupils join');
  await expectAddress('192.168.1.20');
  assert.ok(await isOpen(url));

  computer.setNetworks(virtual);
  await expectAddress(undefined, /not on a network/);
  await site.press(page, 'Pupils cannot connect?');
  await site.expectText(page, 'chalk-computer ol', new RegExp(`firewall.*port ${port}`, 's'));
  assert.deepEqual(await site.violationsIn(page), []);
  await (await site.find(page, 'chalk-computer [type=radio]')).click();
  await expectAddress('172.17.0.1');

  const pupil = await openClass(url.replace('127.0.0.1', '127.0.0.2'), QUIZ, []);
  await site.press(page, 'This computer');
  await confirm(page, 'Stop pupils joining');
  await expectAddress(undefined, /Only this computer/);
  await site.until(() => pupil.teacher.socket.disconnected);
  assert.ok(!(await isOpen(url)));

  const { bytes } = await site.downloadedBy(() => site.press(page, 'Save a backup'));
  assert.match(String(bytes.subarray(0, 15)), /^SQLite format 3/);
  await confirm(page, 'Stop Chalkplay');
  assert.equal(await exited, 0);
  await site.expectText(page, '.teach-page > .caution', /Chalkplay has stopped/);
});

test('cards wait for an address that pupils can reach, and its change is warned of', async (t) => {
  const computer = new Computer(t, download);
  await computer.useOwnPort();
  computer.setNetworks({ wlan0: '192.168.1.20' });
  const page = await inFreshBrowser((await computer.start()).link);
  await makeClass(page, '7B');
  await (await site.find(page, 'textarea')).type('Ana\nBen');
  await site.press(page, 'Add 2 pupils');
  await page.evaluate(() => (window.print = () => (window.printed = document.body.textContent)));
  await site.press(page, 'Print cards');
  await expectMessage(page, /press “Let pupils join”/);
  assert.equal(await page.evaluate(() => window.printed), undefined);

  await site.press(page, 'Let pupils join');
  await site.expectText(page, '#pupils-address', /192\.168\.1\.20/);
  const noted = page.waitForResponse((response) => response.url().endsWith('/noteCards'));
  await site.press(page, 'Print cards');
  await noted;
  assert.match(await page.evaluate(() => window.printed), /http:\/\/192\.168\.1\.20:\d+\/learn/);
  assert.equal(await page.$('>>> .notice'), null);

  computer.setNetworks({ wlan0: '10.0.0.7' });
  await expectOnReturn(page, 'chalk-computer', /changed from 192\.168\.1\.20 to 10\.0\.0\.7/);
  await site.press(page, 'Do not remind me');
  await page.waitForSelector('>>> .notice', { hidden: true });
});

test('whoever can start it gets back to its classes, and signs nobody out', async (t) => {
  const computer = new Computer(t, download);
  const port = await computer.useOwnPort();
  const first = await computer.start();
  const page = await inFreshBrowser(first.link);
  await makeClass(page, '7B');
  assert.equal(await page.$('>>> #link-reminder'), null);
  const token = await tokenIn(page);
  const [{ id: classId }] = (await call(first, 'readDesk', {}, token)).classes;
  const { code } = await call(first, 'playLive', { classId, game: sprintOn(sums(1, 3)) }, token);
  await enter(first.url, { code, token });

  // The link in the browser's history is spent, and a second start opens the running server.
  const cleared = await inFreshBrowser(first.link);
  await site.expectText(cleared, '.teach-page > .caution', /start Chalkplay again/);
  const second = await computer.start();
  assert.equal(await second.exited, 0);
  await cleared.goto(second.link);
  await site.expectText(cleared, '.class-card', /7B/);
  const spare = await tokenIn(cleared);
  for (const each of [spare, token]) await enter(first.url, { code, token: each });

  await confirm(cleared, 'Replace my link');
  await expectMessage(cleared, /old link has stopped working/);
  for (const old of [token, spare])
    assert.equal((await tryCall(first, 'readDesk', {}, old)).status, 401);
  await confirm(cleared, 'Forget this device');
  await site.expectText(cleared, '.teach-page > .caution', /start Chalkplay again/);
  const stranger = await newClass(first);
  assert.equal(await first.stop(), 0);

  // Another program has taken the port that the cards hold.
  await holdPort(t, { port });
  const moved = await computer.start();
  await cleared.goto(moved.link);
  await site.expectText(cleared, '.class-card', /7B/);
  await site.expectText(cleared, '.notice', new RegExp(`using port ${port}.*print the cards`, 's'));
  await site.press(cleared, `Keep port ${new URL(moved.url).port}`);
  await cleared.waitForSelector('>>> .notice', { hidden: true });
  const [{ name }] = (await call(moved, 'readDesk', {}, stranger.token)).classes;
  await site.press(cleared, name);
  await site.expectText(cleared, '#place-title', new RegExp(name));
  await call(moved, 'readDesk', {}, stranger.token);
  assert.equal(fs.statSync(join(computer.data, 'computer.json')).mode & 0o777, 0o600);
});

test('it opens the classes that `serve` made, but never a newcomer’s unasked', async (t) => {
  const [served, fresh] = [new Computer(t, download), new Computer(t, download)];
  const server = await serve('--data', served.data);
  await newClass(server, [], { name: 'Served' });
  const refused = await served.start(['--port', '0']);
  assert.equal(await refused.exited, 1);
  await site.expectText(await inFreshBrowser(refused.link), 'main', /Another copy of Chalkplay/);
  assert.equal((await post(server.url, 'status', '')).status, 404);
  await server.kill('SIGTERM');
  const page = await inFreshBrowser((await served.start(['--port', '0'])).link);
  await site.expectText(page, '.class-card', /Served/);

  const started = await fresh.start(['--port', '0']);
  await newClass(started, [], { name: 'A pupil’s' });
  await page.goto(started.link);
  await site.expectText(page, '.other-classes', /A pupil’s/);
  assert.equal(await page.$('>>> .class-card'), null);
});

test('only a pass, on this computer, has its powers', async (t) => {
  const started = await new Computer(t, download).start(['--port', '0']);
  const { url, link } = started;
  const { token } = await newClass(started);
  const source = fs.readFileSync(join(ROOT, 'src/server/computer/routes.ts'), 'utf8');
  const names = [...source.matchAll(/\.post\('\/(\w+)'/g)].map(([, name]) => name);
  assert.ok(names.length > 8);
  const pass = await passFor(started);
  for (const name of names) {
    const secrets = ['', token, ticketIn(link), ...(/ticket|enter/.test(name) ? [pass] : [])];
    for (const secret of secrets) assert.equal((await post(url, name, secret)).status, 401, name);
  }
  assert.equal((await post(url, 'letJoin', pass, { mayJoin: 'yes' })).status, 400);
  assert.equal((await post(url, 'keepPort', pass)).status, 200);

  // A request that comes from another address stands for one from another device.
  if (!network)
    return t.diagnostic('With no network, a request from another device was not tried.');
  const headers = { authorization: `Bearer ${pass}` };
  const options = { method: 'POST', headers, localAddress: network.address };
  const [response] = await once(request(`${url}/computer/keepPort`, options).end(), 'response');
  assert.equal(response.resume().statusCode, 401);
});

test('starts at the same moment share one server, which tells of a newer download', async (t) => {
  const computer = new Computer(t, download);
  const port = await computer.useOwnPort();
  const starts = [computer.run(), computer.run()];
  assert.equal(await Promise.race(starts.map(({ exited }) => exited)), 0);
  await site.until(() => computer.opened.length === 2);
  for (const link of computer.opened) assert.equal(new URL(link).port, String(port));

  const manifest = join(download, 'app/package.json');
  const { builtAt, ...rest } = JSON.parse(fs.readFileSync(manifest, 'utf8'));
  fs.writeFileSync(manifest, JSON.stringify({ ...rest, builtAt: builtAt + 1 }));
  const page = await inFreshBrowser((await computer.start()).link);
  await site.expectText(page, '.notice', /An older Chalkplay is still running/);

  // The port is free on loopback, but not on every other address.
  await holdPort(t, { port, host: '127.0.0.2' });
  await site.press(page, 'Let pupils join');
  await expectMessage(page, new RegExp(`another program is using port ${port}`));
  await confirm(page, 'Stop Chalkplay');
  await Promise.all(starts.map(({ exited }) => exited));
  assert.notEqual(new URL((await computer.start()).url).port, String(port));
});

test('a failure to start is shown in the browser, in the computer’s language', async (t) => {
  const computer = new Computer(t, download);
  const page = await site.newPage();
  const expectFailure = async (flags, pattern, env) => {
    const { link, exited } = await computer.start(flags, { env });
    assert.equal(await exited, 1);
    await page.goto(link);
    await site.expectText(page, 'main', pattern);
  };
  const { port } = await holdPort(t);
  const isBusy = new RegExp(`Another program is using the port.*Port ${port} is in use`, 's');
  await expectFailure(['--port', String(port)], isBusy);
  const underFile = ['--data', 'opened/<b>'];
  await expectFailure(underFile, /no puede usar la carpeta.*<b>/s, { LANG: 'es_ES.UTF-8' });

  await (await computer.start(['--port', '0'])).stop();
  const database = new Sqlite(join(computer.data, 'chalkplay.db'));
  database.exec("insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')");
  database.close();
  await expectFailure(['--port', '0'], /Start the newer download/);
});
