// The form that picks and edits an activity's game, in a platform's frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newToken } from '../../scripts/lib/room-client.js';
import { unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { choose, click, listed, press, valueOf } from '../helpers/builder.js';
import { openCourse, toolFrameIn } from '../helpers/lti/index.js';
import { bankOf, QUIZ } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { expectMessage, select, setTimeField } from '../helpers/teach-pages.js';
import { newClass, sums } from '../helpers/teaching.js';

const { expectText, find } = site;

const DIALOG = { width: 770, height: 580 };
const EDITOR_IS_OPEN = '.draft-editor .steps:not([inert])';
const RIVERS = `Question,Answer,Wrong 1
Which river runs through Cairo?,Nile,Congo
Which has no answer?,,Elbe
`;

const assertAccessible = async (frame) => assert.deepEqual(await site.violationsIn(frame), []);
const expectFocus = (frame, selector) => find(frame, `${selector}:focus`);
const pickGame = (frame, id) => choose(frame, 'activity-game', `"${id}"`);
const countOf = async (frame, selector) => (await frame.$$(`>>> ${selector}`)).length;

async function fill(frame, selector, text) {
  await click(frame, selector);
  await (
    await find(frame, selector)
  ).evaluate((field, text) => {
    field.select();
    document.execCommand('insertText', false, text);
  }, text);
}

/** Runs in the frame, and does as a browser that blocks third-party cookies does. */
function refuseStorage() {
  const get = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get });
}

async function launchIn(page, course, person, link, options) {
  await page.goto(course.urlFor(person, link, { resizes: false, ...options }));
  const frame = await toolFrameIn(page);
  await find(frame, '#screen > *');
  return frame;
}

async function openEditor(frame, buttonName) {
  await press(frame, buttonName);
  await find(frame, EDITOR_IS_OPEN);
}

async function saveGame(teacher, title, questions) {
  const asNew = () => ({ id: newToken(), version: 0, title });
  const set = questions && (await teacher.call('saveSet', { ...asNew(), bank: bankOf(questions) }));
  const settings = { pace: 'sprint' };
  return teacher.call('saveGame', { ...asNew(), game: QUIZ, settings, setId: set?.id });
}

/** All that the server has of an activity. */
async function readActivity(course, link) {
  const teacher = await course.launch(course.teacher, link);
  const { activity } = await teacher.call('readLaunch');
  const { assignments } = await teacher.callClass('readClass');
  const { opens, ...homework } = assignments.find(
    ({ id }) => id === activity.setUp.assignmentId,
  ).homework;
  const { bank } = await teacher.call('readActivityQuestions');
  const prompts = bank ? unpackBank(bank).questions.map(({ prompt }) => plainText(prompt)) : [];
  return { teacher, version: activity.version, ...activity.setUp, homework, prompts };
}

async function assertButtonInSight(frame) {
  const isUncovered = (button) => {
    const { x, y, width, height, bottom } = button.getBoundingClientRect();
    const onTop = button.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return bottom <= innerHeight && onTop === button;
  };
  assert.ok(await frame.$eval('>>> #send-activity', isUncovered));
}

test('a topic is added in two presses, and one of many games with terms of its own', async () => {
  const { course } = await openCourse();
  const page = await site.newPage(DIALOG);
  let frame = await launchIn(page, course, 'Ms Ito');
  await expectText(frame, '.built-in-topics', /Cartesian coordinates Ages 12 to 15/);
  await assertAccessible(frame);
  await pickGame(frame, 'topic:lines');
  await fill(frame, '#topic-search', 'midpoint');
  await expectText(frame, '#topics-found', /^1 topic found\.$/);
  await expectText(
    frame,
    '.built-in-topics .cards',
    /coordinates Ages 12 to 15 Equations of lines/,
  );
  assert.equal(await countOf(frame, '.built-in-topics [type=radio]'), 2);
  await assertButtonInSight(frame);
  await (await find(frame, '#send-activity')).click({ count: 2 });
  await expectText(page, '#news', /^Added Equations of lines\.$/);
  const usual = await readActivity(course, course.links[0]);
  assert.ok(course.columnOf(course.links[0]));
  assert.equal(usual.settings.topics, 'lines');
  assert.deepEqual(usual.homework, {
    goal: 20,
    hasReview: false,
    attempts: 3,
    counts: 'best',
    takesLateWork: true,
  });

  const game = await saveGame(usual.teacher, '<b>Sums</b>', sums(1, 4));
  for (let week = 1; week <= 25; week++) await saveGame(usual.teacher, `Week ${week}`);
  frame = await launchIn(page, course, 'Ms Ito');
  await press(frame, 'Add to course');
  await expectMessage(frame, /^Pick a topic or a game\.$/);
  await expectFocus(frame, '[name=activity-game]');
  await assertButtonInSight(frame);
  await press(frame, 'Show more (22 left)');
  await expectFocus(frame, '.saved-games label:nth-of-type(5) input');
  await fill(frame, '#game-search', 'SUMS');
  await expectText(frame, '#game-search-note', /^1 found$/);
  await expectText(frame, '.saved-games .cover + span', /^<b>Sums<\/b> .*4 questions from/);
  await pickGame(frame, game.id);
  await fill(frame, '#homework-title', 'Friday');
  await click(frame, '.folded-terms summary');
  await fill(frame, '#homework-amount', '3');
  await fill(frame, '#homework-attempts', 'many');
  await select(frame, 'homework-counts', 'latest');
  for (const group of [2, 3])
    await click(frame, `.folded-terms .panel:nth-of-type(${group}) .tick`);
  await setTimeField(frame, 'homework-due', '2099-03-04T16:00');
  await assertAccessible(frame);

  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
  await press(frame, 'Add to course');
  await expectFocus(frame, '#homework-attempts[aria-invalid=true]');
  await fill(frame, '#homework-attempts', '2');
  await expectText(frame, '.folded-terms summary', /3 questions Latest of 2 .*2099.* No grades/);
  await (await find(frame, '#homework-attempts')).press('Enter');
  await expectText(page, '#news', /^Added Friday\.$/);
  const own = await readActivity(course, course.links[1]);
  assert.equal(course.columnOf(course.links[1]), undefined);
  assert.equal(own.prompts.length, 4);
  assert.deepEqual(own.homework, {
    questions: 3,
    hasReview: false,
    due: '2099-03-04T16:00',
    attempts: 2,
    counts: 'latest',
    takesLateWork: true,
  });

  await frame.evaluate(() => history.back());
  frame = await toolFrameIn(page);
  await find(frame, '#send-activity:not([aria-disabled])');
  assert.equal(await valueOf(frame, '#homework-title'), 'Friday');

  frame = await launchIn(page, course, 'Ms Ito');
  await press(frame, 'Cancel');
  await expectText(page, '#news', /^Nothing was added\.$/);
  assert.equal(course.links.length, 2);
});

test('a game is made in a frame with no storage, and follows its teacher to their own library', async () => {
  const { tool, course } = await openCourse();
  const atHome = await newClass(tool);
  await saveGame(atHome, 'From home');
  const page = await site.newPage(DIALOG);
  await page.evaluateOnNewDocument(refuseStorage);
  const frame = await launchIn(page, course, 'Ms Ito');
  await openEditor(frame, 'Make a new game');
  await fill(frame, '#game-title', 'Rivers');
  await expectMessage(frame, /not keeping your work/);
  const input = await frame.$('>>> .drop input[type=file]');
  await input.uploadFile(site.fileWith('rivers.csv', RIVERS));
  await expectMessage(frame, /rivers\.csv/);
  await press(frame, 'Finish later');
  await expectText(frame, '.unsaved', /Save it before you close .* Rivers Game · 2 questions/);

  await click(frame, '.library-link summary');
  await fill(frame, '#teacher-link', `${tool.url}/teach`);
  await press(frame, 'Use this library');
  await expectText(frame, '#teacher-link-note', /^Paste the whole/);
  await fill(frame, '#teacher-link', `${tool.url}/teach#teacher=${newToken()}`);
  await press(frame, 'Use this library');
  await expectText(frame, '#teacher-link-note', /link does not work/);
  await assertAccessible(frame);
  await fill(frame, '#teacher-link', ` ${tool.url}/teach#teacher=${atHome.token}.`);
  await press(frame, 'Use this library');
  await expectFocus(frame, '#library-linked');
  await expectText(frame, '.saved-games', /From home/);

  await openEditor(frame, 'Continue: Rivers');
  await press(frame, 'Save game');
  await expectFocus(frame, '.saved-games :checked');
  assert.equal(await countOf(frame, '.unsaved'), 0);
  await assertButtonInSight(frame);
  await press(frame, 'Add to course');
  await expectText(page, '#news', /^Added Rivers\.$/);
  const { prompts } = await readActivity(course, course.links[0]);
  assert.deepEqual(prompts, ['Which river runs through Cairo?']);
  const { games } = await atHome.call('readDesk');
  assert.deepEqual(
    games.map(({ title }) => title),
    ['Rivers', 'From home'],
  );
});

test('an activity is given a game, which a colleague edits, and no change is lost to another', async () => {
  const { platform } = await openCourse();
  const course = platform.addCourse('8C', { teachers: ['Ms Ito', 'Mr Ruiz'] });
  const link = course.addLink({ title: 'Week 1' });
  const game = await saveGame(await course.launch('Ms Ito', link), 'Sums', sums(1, 2));
  const page = await site.newPage();
  let frame = await launchIn(page, course, 'Ms Ito', link);
  await pickGame(frame, game.id);
  assert.equal(await countOf(frame, '#homework-title'), 0);
  await press(frame, 'Use this game');
  await expectMessage(frame, /^The activity is ready/);

  async function openEditTab(person) {
    frame = await launchIn(page, course, person, link);
    await click(frame, '#tab-edit');
    await find(frame, '.own-game');
  }
  async function changeElsewhere(change) {
    const { teacher, version, homework, isGraded } = await readActivity(course, link);
    const { attempts, counts, takesLateWork } = homework;
    await teacher.call('saveActivity', {
      version,
      attempts,
      counts,
      takesLateWork,
      isGraded,
      ...change,
    });
  }

  await openEditTab('Mr Ruiz');
  await expectText(frame, '.own-game', /2 questions of its own.*finish with the old one/);
  await assertAccessible(frame);
  await openEditor(frame, 'Edit game');
  await assertAccessible(frame);
  await fill(frame, '#pasted', RIVERS);
  await press(frame, 'Finish later');

  // Unsaved work outlasts the launch, and is shown to nobody else who uses the browser.
  await openEditTab('Ms Ito');
  assert.equal(await countOf(frame, '.unsaved'), 0);
  await openEditTab('Mr Ruiz');
  await fill(frame, '#homework-attempts', '5');
  await changeElsewhere({ counts: 'first' });
  await press(frame, 'Save changes');
  await expectMessage(frame, /changed in another tab.*still here/);
  assert.equal(await valueOf(frame, '#homework-counts'), 'first');
  await press(frame, 'Save changes');
  await expectMessage(frame, /^The activity is saved\.$/);

  await fill(frame, '#homework-attempts', '6');
  await openEditor(frame, 'Continue: Week 1');
  await press(frame, 'Save to the activity');
  await expectFocus(frame, '#conflict');
  await press(frame, 'Replace it with mine');
  await expectFocus(frame, '#edit-game');
  await expectText(frame, '.own-game', /3 questions of its own/);
  const edited = await readActivity(course, link);
  assert.deepEqual(edited.prompts, ['1 + 100', '2 + 100', 'Which river runs through Cairo?']);
  const { questions, attempts, counts } = edited.homework;
  assert.deepEqual([questions, attempts, counts], [3, 5, 'first']);
  assert.equal((await edited.teacher.call('readDesk')).sets[0].questionCount, 2);
  const { games, sets } = await (await course.launch('Mr Ruiz', link)).call('readDesk');
  assert.deepEqual([...games, ...sets], []);

  // A new goal sends the game again, with its skipped questions. The 6 is saved only now.
  await select(frame, 'homework-measure', 'goal');
  await press(frame, 'Save changes');
  await expectMessage(frame, /^The activity is saved\.$/);
  await openEditor(frame, 'Edit game');
  assert.equal(await valueOf(frame, '#goal'), '3');
  assert.equal((await listed(frame, 'skipped')).length, 1);
  await press(frame, 'Cancel');

  await press(frame, 'Use a different game');
  await pickGame(frame, 'topic:coordinates');
  await (await find(frame, '#send-activity')).click({ count: 2 });
  await expectMessage(frame, /^Replace the game\?/);
  await press(frame, 'Replace the game');
  await expectText(frame, '.own-game', /Built-in maths: Cartesian coordinates Edit game/);
  const swapped = await readActivity(course, link);
  assert.deepEqual(
    [swapped.prompts, swapped.homework.goal, swapped.homework.attempts],
    [[], 20, 6],
  );
});

test('the button that adds an activity stays in sight in a dialog that cuts off its frame', async () => {
  const { course } = await openCourse();
  const page = await site.newPage(DIALOG);
  const frame = await launchIn(page, course, course.teacher, undefined, { height: 900 });
  await click(frame, 'summary');
  const button = await site.button(frame, 'Add to course');
  await site.until(async () => {
    const { y, height } = await button.boundingBox();
    return y + height <= DIALOG.height;
  }, 'the button to be in sight');
  assert.ok(await frame.evaluate((seen) => document.body.offsetHeight > seen, DIALOG.height));
});
