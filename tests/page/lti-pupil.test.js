// The page that a pupil's launch opens, in a frame of the tests' platform.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { activityOn, openCourse, toolFrameIn } from '../helpers/lti/index.js';
import * as site from '../helpers/site.js';
import * as pages from '../helpers/sprint-pages.js';
import { typedQuestions } from '../helpers/sprints.js';
import { enterRoom, sprintOn } from '../helpers/teaching.js';

const { expectText, find, press, textOf, until } = site;

const QUESTIONS = typedQuestions(2);
const HOURS = 3_600_000;

async function open(url, viewport) {
  const page = await site.newPage(viewport);
  await page.goto(url);
  return { page, frame: await toolFrameIn(page) };
}

/** The page reads the activity again as soon as it is back on the network. */
const hurry = (frame) => frame.evaluate(() => dispatchEvent(new Event('online')));

const expectAccessible = async (frame) => assert.deepEqual(await site.violationsIn(frame), []);

async function expectInSight(frame, selector) {
  const fits = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight && document.documentElement.scrollWidth <= innerWidth;
  };
  await until(async () => (await find(frame, selector)).evaluate(fits), `${selector} in sight`);
}

async function answer(frame, number, correct = true) {
  await pages.expectQuestion(frame, number);
  await expectInSight(frame, '.sprint-card .check');
  await (await find(frame, pages.FIELD)).type(`${correct ? await pages.keyIn(frame) : 'no'}\n`);
  if (!correct) await (await find(frame, pages.READY_TO_GO_ON)).click();
}

async function reload(frame) {
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
}

test('a pupil plays in a low frame, and is told that a grade is sent only when it is', async () => {
  const { tool, platform, course } = await openCourse();
  const link = await course.addActivity(QUESTIONS, { title: '<b>Sums</b>', attempts: 3 });
  const url = course.urlFor('Ada', link, { height: 430, resizes: false });
  const { page, frame } = await open(url, { width: 1300, height: 600 });
  await expectText(frame, '.work', /^Quiz Ladder · 3 attempts left.* Start$/);
  assert.equal(await textOf(frame, '.titles'), '7B <b>Sums</b>');
  await find(frame, '.cover svg');
  assert.equal(await textOf(frame, '.name'), 'Ada');
  assert.equal(await frame.evaluate(() => document.hasFocus()), false);
  await expectAccessible(frame);
  const entries = await page.evaluate(() => history.length);

  await press(frame, 'Start');
  await answer(frame, 1, false);
  await reload(frame);
  await pages.expectQuestion(frame, 2);
  await press(frame, 'Back');
  await press(frame, 'Carry on');
  await answer(frame, 2);
  await expectText(frame, '.news', /^Your score of 50% has been sent/);
  assert.equal(course.gradeOf('Ada', link), 50);
  await expectAccessible(frame);
  await press(frame, 'Back to the activity');

  platform.fail('score', 500);
  await press(frame, 'Try again');
  await answer(frame, 1);
  await frame.$eval('>>> .bar', (bar) => {
    window.said = [];
    const note = () => window.said.push(bar.textContent);
    new MutationObserver(note).observe(bar, { subtree: true, childList: true });
  });
  await answer(frame, 2);
  await expectText(frame, '.news', /^Your score of 100% is saved here, and is waiting/);
  assert.doesNotMatch(String(await frame.evaluate(() => window.said)), /sent|50%/);
  platform.mend();
  platform.fail('score', 403);
  await expectText(frame, '.news', /did not accept it. Your teacher can see why/);
  await press(frame, 'Back to the activity');
  await expectText(frame, '.activity', /1 attempt left.*100%.*did not accept.*Attempt 2: 100%/);
  await expectInSight(frame, '.primary');
  await expectAccessible(frame);

  await press(frame, 'Try again');
  await answer(frame, 1, false);
  await answer(frame, 2);
  await expectText(frame, '.news', /^Your score of 100% .* It is from an earlier game\.$/);
  assert.equal(await page.evaluate(() => history.length), entries);

  await press(frame, 'Full screen');
  await press(frame, 'Leave full screen');

  tool.skip(13 * HOURS);
  await hurry(frame);
  await expectText(frame, '.column', /^Open this activity from your course You are no longer/);
  assert.equal(await frame.$('>>> .name'), null);
  await page.goto(`${tool.url}/launch?open`);
  await expectText(page, '.column', /^Open this activity from your course This page does not/);
  await expectAccessible(page);
});

test('a live game seats a pupil unasked, unless they are at work or have left it', async () => {
  const { tool, course } = await openCourse();
  const link = course.addLink();
  const { page, frame } = await open(course.urlFor('Ada', link), { width: 320, height: 640 });
  await expectText(frame, '.empty', /not ready yet/);
  const teacher = await course.launch('Ms Ito', link);
  const { version } = (await teacher.call('readLaunch')).activity;

  await teacher.call('saveActivity', { version, ...activityOn(QUESTIONS) });
  async function playLive() {
    const { code } = await teacher.call('playActivityLive', {
      game: sprintOn(QUESTIONS, { goal: 2 }),
    });
    await teacher.call('keepLive');
    await hurry(frame);
    return enterRoom(teacher, { code });
  }

  const dashboard = await playLive();
  await expectText(frame, '.names', /Ada/);
  assert.equal(await frame.evaluate(() => document.hasFocus()), false);
  await dashboard.ask({ type: 'start', starts: 0 });
  await answer(frame, 1);
  await answer(frame, 2);
  await pages.expectQuestion(frame, 3);
  await dashboard.ask({ type: 'end' });
  await expectText(frame, '.news', /100% has been sent to the gradebook\.$/);
  await press(frame, 'Back');
  await expectText(
    frame,
    '.activity',
    /1 attempt left.*unless a live game is better.* Start .*Live game: 100%/,
  );
  await reload(frame);
  await expectText(frame, '.live', /Join the game/);
  await expectAccessible(frame);

  await press(frame, 'Start');
  await answer(frame, 1);
  await playLive();
  await expectText(frame, '.news', /^Your class has a live game/);
  await pages.expectQuestion(frame, 2);
  await expectAccessible(frame);
  await press(frame, 'Join the game');
  await expectText(frame, '.names', /Ada/);

  await page.goto(course.urlFor('Bo', link, { lang: 'es-ES' }));
  const second = await toolFrameIn(page);
  await expectText(second, '.names', /Bo/);
  tool.skip(HOURS);
  await hurry(second);
  await expectText(second, '.news', /Tu docente ha salido/);
  await site.button(second, 'Pantalla completa');
  await press(second, 'Volver');
  await expectText(second, '.work', /^.* · Queda 1 intento Empezar$/);
});
