// The pupil's page, and the rooms that it leads to, in separate profiles against a real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { adapt } from '../../scripts/lib/firefox.js';
import { inHalves, pupilsLink } from '../../src/protocol/classes/codes.ts';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import * as pages from '../helpers/sprint-pages.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { typedQuestions } from '../helpers/sprints.js';
import * as teaching from '../helpers/teaching.js';

const { expectText, find, press, textOf } = site;

const linkOf = ({ server, classId }, pupil) =>
  pupilsLink(new URL(server.url), classId, pupil?.code);

const textsIn = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

const click = async (page, selector) => (await find(page, selector)).click();

const storageOf = (page) =>
  page.evaluate(() => ({
    local: JSON.stringify({ ...localStorage }),
    tab: JSON.stringify({ ...sessionStorage }),
  }));

/** The page reads its list again as soon as it is back on the network. */
const hurry = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

const expectAccessible = async (page) => assert.deepEqual(await site.violationsIn(page), []);

async function open(link, viewport) {
  const page = await site.newPage(viewport);
  await page.goto(link);
  return page;
}

async function openAnotherTab(page, link) {
  const tab = await page.browserContext().newPage(IS_FIREFOX ? { type: 'window' } : {});
  if (IS_FIREFOX) adapt(tab);
  await tab.goto(link);
  return tab;
}

async function fill(page, selector, text) {
  const field = await find(page, selector);
  await field.evaluate((input) => (input.value = ''));
  await field.type(text);
}

async function answer(page, number, correct) {
  await pages.expectQuestion(page, number);
  await fill(page, pages.FIELD, `${correct ? await pages.keyIn(page) : 'no idea'}\n`);
}

test('a pupil types their code, does homework through a reload and a kill, and leaves nothing behind', async () => {
  const server = await teaching.serveClasses('2030-03-04T09:00Z');
  const schoolClass = await teaching.newClass(server, ['Ana', 'Ben'], { timeZone: 'Asia/Tokyo' });
  const { Ana, Ben } = schoolClass.pupils;
  const set = (title, terms) =>
    teaching.setHomework(schoolClass, typedQuestions(2), { title, ...terms });
  await set('Fractions', { due: '2030-03-20T16:00', attempts: 2 });
  await set('Angles', { due: '2030-03-05T16:00' });
  await set('Tables', { due: '2030-03-05T12:00', takesLateWork: false });
  server.setTime('2030-03-06T09:00Z');

  const page = await open(linkOf(schoolClass), site.PHONE);
  await expectText(page, 'h1', /^7B$/);
  assert.equal(page.url(), `${server.url}/learn`);
  await fill(page, '#code', 'BCD\n');
  await expectText(page, '.trouble', /has 10 letters/);
  await fill(page, '#code', 'BCDFG-BCDFG\n');
  await expectText(page, '.trouble', /does not open this class/);
  await expectAccessible(page);
  await fill(page, '#code', ` ${inHalves(Ana.code).toLowerCase().replace('-', ' – ')}\n`);

  await expectText(page, '.name', /^Ana$/);
  const [angles, fractions] = await textsIn(page, '#to-do .assignment');
  assert.match(
    angles,
    /^Angles Overdue Due .*\b(16|4):00.*\(Tokyo time\).*1 attempt left.* Start$/,
  );
  assert.match(fractions, /^Fractions Due .*2 attempts left · Your best attempt counts Start$/);
  assert.match(await textOf(page, '#past .assignment'), /^Tables Not done Due .*Quiz Ladder$/);
  assert.equal((await storageOf(page)).local, '{}');
  await expectAccessible(page);

  await click(page, '#to-do li:last-child button');
  await answer(page, 1, true);
  await pages.expectQuestion(page, 2);
  await page.goBack();
  await expectText(page, '#to-do li:last-child', /1 of 1 right · Not finished.*Carry on$/);
  await press(page, 'Carry on');
  await pages.expectQuestion(page, 2);
  await page.reload();
  await pages.expectQuestion(page, 2);
  assert.equal(
    await page.$('>>> :is([aria-label="Leave the room"], [aria-label="Full screen"])'),
    null,
  );
  await expectAccessible(page);
  await server.kill();
  await expectText(page, 'chalk-room-news', /Reconnecting/);
  await server.start();
  await answer(page, 2, false);
  await expectText(page, '.homework-done', /Your work is saved/);
  assert.equal(await page.$('>>> .ending > header button'), null);
  await expectAccessible(page);
  await press(page, 'Back to my list');
  await expectText(page, '#past li', /^Fractions .*1 of 2 right.*Score: 50% Try again$/);

  await server.kill();
  await hurry(page);
  await expectText(page, '.notice', /keep trying/);
  await press(page, 'Start');
  await site.button(page, 'Start');
  await server.start();
  await hurry(page);
  await site.until(async () => !(await page.$('>>> .notice')));
  await press(page, 'Start');
  await pages.expectQuestion(page, 1);
  await fill(page, pages.FIELD, 'half typed');
  await press(page, 'Not me');
  await find(page, '#code');
  const onlyTheClass = JSON.stringify({ classId: schoolClass.classId });
  const nothing = { local: '{}', tab: JSON.stringify({ 'chalkplay:learn': onlyTheClass }) };
  assert.deepEqual(await storageOf(page), nothing);
  await page.goBack();
  await find(page, '#code');

  // A card that is scanned into an open tab signs its pupil in, until its code is reset.
  await page.evaluate((link) => (location.href = link), linkOf(schoolClass, Ben));
  await expectText(page, '.name', /^Ben$/);
  assert.equal(await page.evaluate(() => location.hash), '');
  await press(page, 'Start');
  await pages.expectQuestion(page, 1);
  await schoolClass.call('resetCodes', { pupilIds: [Ben.id] });
  await expectText(page, '.notice', /Ask your teacher for a new card/);
  assert.deepEqual(await storageOf(page), nothing);
});

test('a pupil with no card asks to join, is remembered if they ask, and is forgotten in every tab', async () => {
  const server = await teaching.serveClasses();
  const schoolClass = await teaching.newClass(server, ['Ana']);
  await schoolClass.call('changeClass', { takesRequests: true });
  const page = await open(`${server.url}/learn?lang=es`);
  await fill(page, '#class-id', inHalves(schoolClass.classId).toLowerCase());
  await press(page, 'No tengo tarjeta');
  await fill(page, '#name', '<b>Cleo\n');
  await find(page, '.new-card');
  await schoolClass.readPupils();
  const cleo = schoolClass.pupils['<b>Cleo'];
  await page.reload();
  await expectText(page, '.new-card', new RegExp(inHalves(cleo.code)));
  await expectAccessible(page);
  await press(page, 'Ya los he apuntado');
  await expectText(page, '.empty', /Esperando a tu docente/);
  await schoolClass.call('approvePupils', { pupilIds: [cleo.id] });
  await hurry(page);
  await expectText(page, '#to-do', /No tienes nada pendiente/);
  assert.equal(await textOf(page, '.name'), '<b>Cleo');

  const scanned = await openAnotherTab(page, linkOf(schoolClass, cleo));
  await expectText(scanned, '.name', /Cleo/);
  await page.bringToFront();
  await click(page, '#remember');
  assert.match((await storageOf(page)).local, new RegExp(cleo.code));
  const other = await openAnotherTab(page, `${server.url}/learn`);
  await expectText(other, '.name', /Cleo/);
  await press(other, 'Not me');
  assert.equal((await storageOf(other)).local, '{}');
  for (const tab of [page, scanned]) {
    await tab.bringToFront();
    await find(tab, '#code');
    assert.ok(!(await storageOf(tab)).tab.includes(cleo.code));
  }
});

test('a live game seats a pupil under their own name, and its dashboard is the class’s', async () => {
  const server = await teaching.serveClasses();
  const schoolClass = await teaching.newClass(server, ['Ana']);
  const page = await open(linkOf(schoolClass, schoolClass.pupils.Ana));
  await expectText(page, '#to-do', /Nothing is due/);
  const { code } = await schoolClass.call('playLive', {
    game: teaching.sprintOn(typedQuestions(40)),
  });
  await hurry(page);
  await press(page, 'Join the game');
  await expectText(page, '.names', /Ana/);

  const teacher = await open(`${server.url}/join?room=${code}`);
  await fill(teacher, '#room-name', 'Stranger\n');
  await expectText(teacher, '.trouble', /This game is for one class/);
  assert.equal(await teacher.$eval('>>> .door a', ({ href }) => href), `${server.url}/learn`);
  await teacher.evaluate(
    (pass) => {
      const dashboard = Object.assign(document.createElement('class-dashboard'), { pass });
      dashboard.setAttribute('storage', 'off');
      dashboard.addEventListener('class-closed', () => (window.hasClosed = true));
      document.querySelector('main').replaceChildren(document.querySelector('h1'), dashboard);
    },
    { code, token: schoolClass.token },
  );
  assert.equal(await textOf(teacher, '.invitation .code'), schoolClass.classId);
  assert.equal(await teacher.$eval('>>> chalk-copy', ({ text }) => text), linkOf(schoolClass));
  await click(teacher, '.pupil');
  await find(teacher, '.options');
  assert.equal(await teacher.$('>>> :is(.renaming, #extra-time, #newcomer, details)'), null);
  assert.ok(!JSON.stringify(await storageOf(teacher)).includes(schoolClass.token));
  await expectAccessible(teacher);

  const greeting = { code, token: schoolClass.token };
  await sprints.giveGame(server.url, { greeting }, rooms.ESCAPE, sprints.sprintOpening());
  await find(page, 'escape-board');
  await expectText(teacher, '.status', /1 pupil/);
  await press(teacher, 'Start the game');
  await answer(page, 1, true);
  await expectText(teacher, '.pupil', /1 of 1 right/);
  await press(teacher, 'Close this live game');
  await click(teacher, '.confirm button');
  await teacher.waitForFunction(() => window.hasClosed);
  await expectText(page, '.notice', /That game has closed/);
  await expectText(page, '#past li', /Played in class.*1 of 1 right/);
});

test('in a quick game, the teacher hands a seat to a new device', async () => {
  const server = await rooms.serve();
  const opening = sprints.sprintOpening(sprints.QUICK);
  const { code, teacher, players } = await rooms.openClass(
    server.url,
    rooms.QUIZ,
    ['Ana'],
    opening,
  );
  await rooms.start(teacher, players);
  await sprints.answerAll(players[0], [true, true]);
  players[0].close();
  // A room's code works on the page of a lasting class too.
  const page = await open(`${server.url}/learn`);
  await fill(page, '#class-id', code);
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  await fill(page, '#room-name', 'Ana 2\n');
  await pages.expectQuestion(page, 1);

  const dashboard = await open(
    `${server.url}/class#chalkplay-class=${code}.${teacher.greeting.token}`,
  );
  await expectText(dashboard, '.seating .hint', /name is taken/);
  await click(dashboard, '#pupil-0');
  await (await find(dashboard, '#newcomer')).select('1');
  await press(dashboard, 'Hand over');
  await expectText(dashboard, '.confirm', /seat of Ana .* played as Ana 2 is lost/);
  await expectAccessible(dashboard);
  await click(dashboard, '.confirm button');
  await answer(page, 3, true);
  await expectText(dashboard, '.entrants', /^Ana 3 of 3 right$/);
  await page.reload();
  await pages.expectQuestion(page, 4);

  const { name, token } = players[0].greeting;
  await dashboard.goto(`${server.url}/join?room=${code}#name=${name}&token=${token}`);
  await expectText(dashboard, '.trouble', /moved your seat to another device/);
});
