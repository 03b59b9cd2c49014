import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { newClass, serveClasses, tryCall } from '../helpers/teaching.js';

const { ADMIN_KEY, QUIZ } = rooms;

async function tryKey(page, key) {
  const input = await site.find(page, '#key');
  await input.evaluate((element) => (element.value = ''));
  await input.type(`${key}\n`);
}

test('an administrator gives the key, sees the load, and takes a backup that opens', async () => {
  const server = await rooms.serveIn({ CHALKPLAY_ADMIN_KEY: ADMIN_KEY });
  const { teacher } = await rooms.openClass(server.url, QUIZ, ['Ana', 'Ben']);
  const page = await site.newPage();
  await page.goto(`${server.url}/admin`);
  await tryKey(page, 'a wrong key');
  await site.expectText(page, '[role=alert]', /not the administrator’s key/);
  assert.deepEqual(await site.violationsIn(page), []);
  await tryKey(page, ADMIN_KEY);
  await site.expectText(page, '#health:focus', /Moves are being kept/);
  await site.expectText(page, 'dl', /Devices connected\s*3\s*Rooms in use\s*1/);
  assert.deepEqual(await site.violationsIn(page), []);

  const { bytes } = await site.downloadedBy(() => site.press(page, 'Download a backup'));
  await server.kill();
  await site.expectText(page, '#health', /cannot be reached/);
  const data = rooms.newFolder();
  writeFileSync(join(data, 'chalkplay.db'), bytes);
  const restored = await rooms.serve('--data', data);
  assert.equal((await rooms.enter(restored.url, teacher.greeting)).news.class.pupils.length, 2);

  await server.start();
  await site.expectText(page, '#health', /Moves are being kept/);
  await page.reload();
  await site.find(page, '#key');
});

test('an administrator sets and clears the passphrase, and gives a teacher a new link', async () => {
  const server = await serveClasses();
  const schoolClass = await newClass(server, ['Ana', 'Ben']);
  const makeClass = (passphrase) =>
    schoolClass.tryCall('createClass', {
      classId: undefined,
      name: '8C',
      timeZone: 'UTC',
      passphrase,
    });
  const page = await site.newPage();
  await page.goto(`${server.url}/admin`);
  await tryKey(page, ADMIN_KEY);
  await site.expectText(page, '.teachers', /7B · 2 pupils/);
  await page.type('#passphrase', 'staff\n');
  await site.expectText(page, '#passphrase-news', /at least 8/);
  await page.type('#passphrase', ' room\n');
  await site.expectText(page, '#who-can', /needs the passphrase/);
  assert.equal((await makeClass()).refused, 'wrongPassphrase');
  assert.equal((await makeClass('staff room')).status, 200);
  await site.press(page, 'Clear the passphrase');
  await site.expectText(page, '#who-can', /Anyone/);

  await site.press(page, 'Give a new link');
  await site.find(page, '#cancel:focus');
  assert.equal((await schoolClass.tryCall('readDesk')).status, 200);
  await site.press(page, 'Give a new link');
  const link = await (await site.find(page, '#new-link:focus')).evaluate(({ value }) => value);
  const [, token] = link.split('/teach#teacher=');
  assert.equal((await tryCall(server, 'readDesk', {}, token)).classes.length, 2);
  assert.equal((await schoolClass.tryCall('readDesk')).refused, 'wrongLink');
  assert.deepEqual(await site.violationsIn(page), []);
});

test('with no key set, the page says how to turn it on, in Spanish too', async () => {
  const { url } = await rooms.serve();
  const page = await site.newPage(site.PHONE);
  await page.goto(`${url}/admin?lang=es`);
  await tryKey(page, ADMIN_KEY);
  await site.expectText(page, '[role=alert]', /CHALKPLAY_ADMIN_KEY igual a un secreto de 24/);
  assert.equal(await page.title(), 'Servidor de Chalkplay');
});
