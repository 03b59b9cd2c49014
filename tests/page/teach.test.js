import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'uqr';
import { newToken } from '../../scripts/lib/room-client.js';
import { inHalves, pupilTokenOf } from '../../src/protocol/classes/codes.ts';
import { clickOn } from '../helpers/pointing.js';
import { ADMIN_KEY } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { expectMessage, openTab, openTeach } from '../helpers/teach-pages.js';
import { call, newClass, serveClasses, tryCall } from '../helpers/teaching.js';

const { expectText, find } = site;

/** A button is first scrolled to the middle, clear of the message at the foot of the window. */
const press = (page, name) => clickOn(() => site.button(page, name), true);

const valueOf = async (page, selector) =>
  (await find(page, selector)).evaluate(({ value }) => value);

async function fill(page, selector, text) {
  await (
    await find(page, selector)
  ).evaluate((field, text) => {
    field.focus();
    field.value = text;
    field.dispatchEvent(new Event('input'));
  }, text);
}

async function confirm(page, name) {
  await press(page, name);
  await clickOn(() => find(page, '.confirm button'), true);
}

/** Does what coming back to the window does, which saves waiting for the next refresh. */
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

const hashOf = (page) => page.evaluate(() => location.hash);

const pasteLink = (page, link) => page.evaluate((link) => void (location.href = link), link);

async function shownLink(page) {
  await press(page, 'Show the link');
  const link = await valueOf(page, 'chalk-secret-link textarea');
  await press(page, 'Hide the link');
  return link;
}

/** The next such call reaches the server, and the page then hears nothing until `reconnect`. */
const loseReplyTo = (page, name) =>
  page.evaluate((name) => {
    const send = window.fetch;
    let isLost = false;
    window.reconnect = () => (window.fetch = send);
    window.fetch = async (address, request) => {
      const response = isLost || (await send(address, request));
      isLost ||= String(address).endsWith(name);
      if (isLost) throw new TypeError('Failed to fetch');
      return response;
    };
  }, name);

const assertAccessible = async (page) => assert.deepEqual(await site.violationsIn(page), []);

test('a teacher’s link outlasts lost replies, wrong links and another teacher’s', async () => {
  const server = await serveClasses();
  const page = await site.newPage();
  await page.goto(`${server.url}/teach`);
  await press(page, 'New class');
  await assertAccessible(page);
  await fetch(`${server.url}/admin/passphrase`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${ADMIN_KEY}` },
    body: JSON.stringify({ passphrase: 'staff room' }),
  });
  await page.keyboard.type('7B <b>\n');
  await find(page, '#passphrase:focus');
  await loseReplyTo(page, 'createClass');
  await page.keyboard.type('staff room\n');
  await expectMessage(page, /cannot be reached/);
  await page.evaluate(() => window.reconnect());
  await page.keyboard.press('Enter');
  await find(page, 'chalk-pupils');
  await expectText(page, '#place-title:focus', /^7B <b>$/);
  assert.equal(await page.title(), 'Pupils · 7B <b> · Chalkplay');

  const { bytes } = await site.downloadedBy(() => press(page, 'Save as a file'));
  const [, token] = /teach#teacher=(\w+)/.exec(bytes);
  assert.equal((await call(server, 'readDesk', {}, token)).classes.length, 1);
  const markup = await page.$eval('chalk-teach', ({ shadowRoot }) => shadowRoot.innerHTML);
  assert.ok(!markup.includes(token) && !(await page.$('>>> chalk-secret-link textarea')));
  await press(page, 'I have kept it');
  await page.evaluate(() => history.back());
  await expectText(page, '.class-card', /7B <b> 0 pupils/);

  await loseReplyTo(page, 'replaceLink');
  await confirm(page, 'Replace my link');
  await expectMessage(page, /cannot be reached/);
  await page.reload();
  await find(page, '#link-reminder');
  const [, replacement] = (await shownLink(page)).split('=');
  assert.equal((await tryCall(server, 'readDesk', {}, token)).refused, 'wrongLink');
  await assertAccessible(page);

  await pasteLink(page, `#teacher=${token}`);
  await expectMessage(page, /link that you opened does not work/);
  assert.equal(await hashOf(page), '');
  const other = await newClass(server, [], { name: '9C', passphrase: 'staff room' });
  await pasteLink(page, `#teacher=${other.token}`);
  await expectText(page, '.link-clash', /you opened 9C .* remembers 7B/);
  await assertAccessible(page);
  await press(page, 'Open in this tab only');
  await expectText(page, '.class-card', /9C/);
  await confirm(page, 'Forget this device');
  await expectText(page, '.class-card', /7B/);

  const latest = newToken();
  await call(server, 'replaceLink', { token: latest }, replacement);
  await comeBack(page);
  await expectText(page, '.teach-page > .caution', /link does not work/);
  await pasteLink(page, `#teacher=${latest}.`);
  await expectText(page, '.class-card', /7B/);

  const tab = await page.browserContext().newPage();
  await tab.goto(`${server.url}/teach`);
  await confirm(tab, 'Replace my link');
  await expectMessage(tab, /old link no longer works/);
  const link = await shownLink(tab);
  await tab.close();
  await page.bringToFront();
  await find(page, '#link-reminder');
  assert.equal(await shownLink(page), link);
  await confirm(page, 'Forget this device');
  await find(page, '.welcome');
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('on a phone, a teacher adds, approves, changes, merges and deletes pupils', async () => {
  const server = await serveClasses();
  const schoolClass = await newClass(server);
  const { classId } = schoolClass;
  const readPupils = async () => (await schoolClass.call('readClass')).pupils;
  const page = await openTeach(schoolClass, 'pupils', { viewport: site.PHONE });
  assert.equal(await hashOf(page), `#class=${classId}&tab=pupils`);
  const list = 'Name,ID,Notes\nAna Silva,1042,asthma\nBen Okafor,,\nCara Li,1044,\n,1045,';
  await fill(page, '#class-list', list);
  await expectText(page, 'chalk-add-pupils .caution', /Left out.*1045/);

  const ask = async (name) => (await call(server, 'askToJoin', { classId, name })).code;
  const bensCode = await ask('ben okafor');
  for (const name of ['Dev', 'Cara Li']) await ask(name);
  await clickOn(() => find(page, 'chalk-class-link .tick'), true);
  await expectMessage(page, /can no longer ask/);
  assert.equal((await call(server, 'findClass', { classId })).takesRequests, false);
  await fill(page, '#new-pupil', 'Anna S');
  await expectText(page, '#tab-pupils', /3 waiting/);
  assert.equal(await valueOf(page, '#class-list'), list);
  await page.keyboard.press('Enter');
  await expectMessage(page, /Anna S has been added/);
  await assertAccessible(page);
  await press(page, 'Add 3 pupils');
  await expectText(page, '#pupils-title:focus', /^4 pupils/);
  await schoolClass.readPupils();
  const { 'Ana Silva': ana, 'Anna S': anna, 'Ben Okafor': ben } = schoolClass.pupils;
  assert.deepEqual(ana.cells, ['Ana Silva', '1042']);

  await press(page, 'Approve: Dev');
  await expectMessage(page, /1 pupil has been approved/);
  await press(page, 'Approve all');
  await expectMessage(page, /^2 still wait, as the class already has a pupil of that name/);
  await confirm(page, 'Turn down: Cara Li');
  await expectMessage(page, /1 request has been turned down/);
  await press(page, 'Already on the list: ben okafor');
  assert.equal(await valueOf(page, '#listed-as'), ben.id);
  await confirm(page, 'Merge');
  await expectText(page, '#pupils-title:focus', /^5 pupils/);
  const work = await call(server, 'readWork', {}, pupilTokenOf(classId, bensCode));
  assert.equal(work.name, 'Ben Okafor');

  assert.doesNotMatch(
    await site.textOf(page, '#screen'),
    RegExp(`Extra time|${inHalves(ana.code)}`),
  );
  await press(page, 'Options for Ana Silva');
  await (await find(page, '#extra-time')).select('1.5');
  await expectMessage(page, /Saved/);
  await press(page, 'Show their code');
  await expectText(page, '.pupil-code', RegExp(inHalves(ana.code)));
  await confirm(page, 'Reset their code');
  await expectMessage(page, /has a new code/);
  assert.equal((await ana.tryCall('readWork')).refused, 'wrongCode');
  await (await find(page, '#same-pupil')).select(anna.id);
  await confirm(page, 'Merge');
  await expectMessage(page, /Anna S has been merged into Ana Silva \(1042\)/);
  await fill(page, '#pupil-name', 'Zana Silva');
  await page.keyboard.press('Enter');
  await expectText(page, '.pupil-list > li:last-child', /Zana Silva/);
  await find(page, '#pupil-name:focus');
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const { name } = await site.downloadedBy(() => press(page, 'Export their data'));
  assert.match(name, /\.zip$/);

  await press(page, 'Options for Cara Li');
  await confirm(page, 'Delete pupil');
  await find(page, `#pupil-${schoolClass.pupils.Dev.id}:focus`);
  const pupils = await readPupils();
  assert.deepEqual(
    pupils.map(({ name, extraTime }) => `${name} ${extraTime}`),
    ['Ben Okafor 1', 'Dev 1', 'Zana Silva 1.5'],
  );

  await page.evaluate(() => (window.print = () => (window.printed = document.body.textContent)));
  await press(page, 'Print cards');
  const printed = await page.evaluate(() => window.printed);
  for (const { code } of pupils) assert.ok(printed.includes(inHalves(code)));
  const { data } = encode(`${server.url}/learn#${classId}.${bensCode}`, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
  );
  const drawn = await page.$eval('.pupil-card path', (path) => path.getAttribute('d'));
  assert.deepEqual(drawn.match(/M\d+ \d+/g), squares);
  assert.equal(await page.$eval('.pupil-card', (card) => card.checkVisibility()), false);
});

test('cards go eight to a page of A4 or Letter, with nothing else', site.DEVTOOLS, async () => {
  const names = Array.from({ length: 32 }, (_, at) => `Pupil ${at}`);
  const page = await openTeach(await newClass(await serveClasses(), names), 'pupils');
  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'Print cards');
  for (const format of ['a4', 'letter']) {
    const pdf = Buffer.from(await page.pdf({ format })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 4, format);
  }
  await page.emulateMediaType('print');
  const paper = await page.$eval('html', (root) => getComputedStyle(root).backgroundColor);
  assert.equal(paper, 'rgba(0, 0, 0, 0)');
});

test('a class is renamed, shared, taken back, warned of and deleted', async () => {
  const server = await serveClasses();
  const schoolClass = await newClass(server, ['Ana']);
  await newClass(server, [], { token: schoolClass.token, name: 'Last year' });
  server.setTime('2031-03-04T09:00Z');
  const page = await openTeach(schoolClass, 'settings');
  await fill(page, '#class-name', '8B');
  await (await find(page, '#time-zone')).select('Asia/Tokyo');
  await press(page, 'Rename');
  await expectText(page, '#place-title', /8B/);
  await press(page, 'Change');
  await expectMessage(page, /now Asia\/Tokyo/);
  assert.equal((await schoolClass.call('readClass')).timeZone, 'Asia/Tokyo');
  await press(page, 'Share with a colleague');
  const link = await shownLink(page);
  await assertAccessible(page);

  const colleague = await site.newPage();
  await colleague.goto(link.replace('#', '?lang=es#'));
  await expectText(colleague, '#place-title', /8B/);
  assert.doesNotMatch(await hashOf(colleague), /share/);
  await openTab(colleague, 'settings');
  await expectText(colleague, 'chalk-settings', /Dejar esta clase(?!.*Borrar la clase)/);
  await page.bringToFront();
  await expectText(page, 'chalk-settings', /1 colleague has/);
  await page.reload();
  await find(page, 'chalk-settings h3');
  assert.equal(await page.$('>>> chalk-secret-link'), null);
  await confirm(page, 'Stop sharing');
  await find(page, '#share-class:focus');
  await comeBack(colleague);
  await expectMessage(colleague, /no está entre las tuyas/);

  await fill(page, '#class-name', '9B');
  await server.kill();
  await press(page, 'Rename');
  await expectText(page, '[role=alert] .caution', /cannot be reached/);
  assert.equal(await valueOf(page, '#class-name'), '9B');
  await server.start();
  await confirm(page, 'Delete the class');
  await expectMessage(page, /“8B” has been deleted/);
  await expectText(page, '.class-list .panels', /^Last year 0 pupils It will be deleted on .*2031/);
});
