// The page that a teacher's launch opens, in a platform's frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { KEEP_LIVE_MS } from '../../src/protocol/lti/calls.ts';
import { HOURS_A_LAUNCH } from '../../src/protocol/lti/launch.ts';
import { activityOn, openCourse, toolFrameIn } from '../helpers/lti/index.js';
import * as site from '../helpers/site.js';
import { expectMessage, exported, rowsOf, select } from '../helpers/teach-pages.js';
import { answerOn, enterRoom, rightly, sums, wronglyAt } from '../helpers/teaching.js';

const { expectText, press, until } = site;

const click = async (frame, selector) => (await site.find(frame, selector)).click();
const expectFocus = (frame, selector) => site.find(frame, `${selector}:focus`);
const assertAccessible = async (frame) => assert.deepEqual(await site.violationsIn(frame), []);

/** Runs in the page. It lets a test bring on the next beat of each timer that repeats so often. */
function catchTimers(everyMs) {
  const setRealInterval = setInterval;
  const beats = [];
  window.setInterval = (beat, ms) =>
    ms === everyMs ? beats.push(beat) : setRealInterval(beat, ms);
  window.beat = () => beats.forEach((beat) => beat());
}

async function openAsTeacher(course, link, { viewport, ...options } = {}) {
  const page = await site.newPage(viewport);
  await page.evaluateOnNewDocument(catchTimers, KEEP_LIVE_MS);
  await page.goto(course.urlFor(course.teacher, link, options));
  const frame = await toolFrameIn(page);
  await site.find(frame, '#tab-live');
  return frame;
}

/** The page reads the server again when it gets the focus, which spares a test the wait. */
const readAgain = (frame) => frame.evaluate(() => dispatchEvent(new Event('focus')));

async function expectRows(frame, table, pattern) {
  const text = async () => (await rowsOf(frame, table)).join('\n');
  const matches = async () => (await readAgain(frame), pattern.test(await text()));
  await until(matches).catch(async () => assert.match(await text(), pattern));
}

async function reload(frame) {
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
}

test('a teacher follows the reports, the grades and the class list, until the launch is over', async () => {
  const { tool, platform, course } = await openCourse({ pupils: ['Ada', 'Bo', 'Cy', 'Di'] });
  await course.launch('Ms Ito', await course.addActivity(sums(5, 6), { title: 'Earlier' }));
  const link = await course.addActivity(sums(1, 4), { title: 'Sums' });
  await course.play('Ada', link, wronglyAt(1));
  await until(() => course.gradeOf('Ada', link) === 75);
  // Bo leaves with work unfinished, and the gradebook refuses the grade of Cy.
  await course.play('Bo', link, rightly, 1);
  course.members.delete('Bo');
  platform.fail('score', 403);
  await course.play('Cy', link);

  const frame = await openAsTeacher(course, link);
  const entries = await frame.evaluate(() => history.length);
  await click(frame, '#tab-pupils');
  await site.find(frame, '.spread > button:not([aria-disabled])');
  await press(frame, 'Refresh');
  await until(async () => {
    await readAgain(frame);
    return /Bo ID \d+ Left the course/.test(await site.textOf(frame, '.pupil-list'));
  });
  await expectText(frame, '#pupils-title', /^3 pupils$/);
  await press(frame, 'Options for Di');
  await (await site.find(frame, '#pupil-name')).click({ count: 3 });
  await frame.page().keyboard.type('Dina');
  await press(frame, 'Rename');
  await expectMessage(frame, /The name is now Dina/);
  assert.doesNotMatch(await site.textOf(frame, '#screen'), /code|card|same pupil/i);
  await select(frame, 'time-zone', 'Asia/Tokyo');
  await press(frame, 'Change');
  await expectMessage(frame, /Asia\/Tokyo/);
  await assertAccessible(frame);

  const { bytes } = await site.downloadedBy(() => press(frame, 'Export the course’s data'));
  const pupils = strFromU8(unzipSync(bytes)['pupils.csv']);
  assert.match(pupils, /"Left the course","Added","Platform ID"\r\n/);
  assert.match(pupils, new RegExp(`"Bo",[^,]+,"Yes",[^,]+,"${platform.idOf('Bo')}"\r\n`));

  await click(frame, '#tab-reports');
  await expectText(frame, '.report-current', /^Sums No due time 2 of 3 done Not started Dina$/);
  await expectRows(frame, '#report-work-table', /^Ada\|75%[^|]*\nBo Left the course\|.*Unfinished/);
  const { lines } = await exported(frame, 'Export (CSV): Who has not done it?');
  assert.match(
    lines[1],
    new RegExp(`^"Ada","${platform.idOf('Ada')}","Sums",[^,]+,"","Done",75,.*,"No"$`),
  );
  await press(frame, 'Make a game of this question');
  await expectMessage(frame, /is among your games/);
  assert.doesNotMatch(await site.textOf(frame, '#screen'), /library/);
  await assertAccessible(frame);
  await select(frame, 'report-scope', '');
  await expectRows(frame, '#report-work-table', /Bo Left the course\|[^|]*\|Left\n/);

  await click(frame, '#tab-grades');
  await expectRows(
    frame,
    '.grade-table',
    /^Cy\|100%\|Refused\nThe platform does not allow it.*\nAda\|75%\|Sent .*\nDina\|\|No finished attempt$/,
  );
  await reload(frame);
  await expectText(frame, '#tab-grades[aria-current]', /1 not sent/);
  await site.find(frame, '.grade-table');
  await assertAccessible(frame);
  platform.mend();
  await press(frame, 'Send again');
  await expectRows(frame, '.grade-table', /\nCy\|100%\|Sent/);
  assert.equal(course.gradeOf('Cy', link), 100);
  await expectText(frame, '#tab-grades', /^Grades$/);

  await click(frame, '#tab-pupils');
  await press(frame, 'Options for Bo');
  await press(frame, 'Delete their data');
  await click(frame, '.confirm button');
  await expectMessage(frame, /The data of Bo has been deleted/);
  await expectFocus(frame, '[aria-label="Options for Cy"]');
  assert.equal(await frame.evaluate(() => history.length), entries);

  tool.skip((HOURS_A_LAUNCH + 1) * 3_600_000);
  await readAgain(frame);
  await expectText(frame, '.launch-over', /^This page has expired.*Open the activity again/);
  await expectFocus(frame, '#place-title');
  const calls = await frame.evaluate(() => {
    let count = 0;
    window.fetch = () => count++;
    dispatchEvent(new Event('focus'));
    return count;
  });
  assert.equal(calls, 0);
});

test('one press plays the activity live, and pupils are seated only while the teacher is there', async () => {
  const { tool, course } = await openCourse();
  const other = await course.addActivity(sums(5, 6), { title: 'Other' });
  const link = await course.addActivity(sums(1, 2), { title: 'Sums' });
  const ada = await course.launch('Ada', link);
  const doorOfAda = async () => (await ada.call('readOwnActivity')).live;
  const letLapse = async () => {
    tool.skip(10 * KEEP_LIVE_MS);
    await until(async () => !(await doorOfAda()));
  };

  const frame = await openAsTeacher(course, link);
  await press(frame, 'Play live');
  await expectFocus(frame, '#live-room');
  await expectText(
    frame,
    '#live-room',
    /same activity in the course.*unless they have a better one/,
  );
  await expectText(frame, 'class-dashboard >>> .class', /as they open this activity/);
  const words = await site.textOf(frame, 'class-dashboard >>> .class');
  assert.doesNotMatch(words, /class code|card|link|own page|Another game/i);
  await assertAccessible(frame);

  await letLapse();
  await frame.evaluate(() => window.beat());
  await until(doorOfAda);
  await letLapse();
  await reload(frame);
  const device = await enterRoom(ada, await until(doorOfAda));
  await expectText(frame, 'class-dashboard >>> .status', /1 pupil has joined/);
  await press(frame, 'Start the game');
  await expectText(frame, 'class-dashboard >>> .status', /The sprint is on/);
  await answerOn(device, rightly, 1);
  await press(frame, 'Full screen');
  await site.button(frame, 'Leave full screen');
  await press(frame, 'Projector');
  await site.find(frame, 'class-dashboard:fullscreen');
  await press(frame, 'Dashboard');
  await site.find(frame, 'class-dashboard:not(:fullscreen)');
  await press(frame, 'Leave full screen');
  await until(() => frame.evaluate(() => !document.fullscreenElement));

  // The platform's other activity, on a phone and in Spanish, must wait its turn.
  const phone = await openAsTeacher(course, other, { viewport: site.PHONE, lang: 'es' });
  await click(phone, '#tab-live');
  await expectText(phone, '#live-title:focus', /^La clase está jugando a «Sums» en directo$/);
  assert.equal(
    await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    true,
  );
  await assertAccessible(phone);

  // A new launch finds the game, and goes back to it only when asked.
  await frame.page().goto(course.urlFor(course.teacher, link));
  const again = await toolFrameIn(frame.page());
  await press(again, 'Play live');
  await press(again, 'Go back to it');
  await press(again, 'End all');
  await click(again, 'class-dashboard >>> .confirm button');
  await expectText(again, 'class-dashboard >>> .status', /Everyone has finished/);

  const teacher = await course.launch(course.teacher, link);
  const { version } = (await teacher.call('readLaunch')).activity;
  await teacher.call('saveActivity', { version, ...activityOn(sums(1, 3), { isGraded: false }) });
  await readAgain(again);
  await expectText(again, '#screen .caution', /has been edited since/);
  await press(again, 'Close this live game');
  await click(again, 'class-dashboard >>> .confirm button');
  await expectMessage(again, /The live game has closed/);
  await expectRows(again, '#report-work-table', /^Ada\|.*Played live\nBo\|Not started$/);
  await click(again, '#tab-grades');
  await expectText(again, 'chalk-grades', /^This activity is not graded/);
});
