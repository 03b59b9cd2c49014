// From registration to the gradebook by LTI 1.3, on a real Moodle. See docs/teachers/course.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, pickFiles, press } from '../helpers/builder.js';
import * as site from '../helpers/site.js';
import { expectMessage } from '../helpers/teach-pages.js';
import { launch, launchedFrameIn, replaceKeyAtOnce } from './chalkplay.js';
import { activitiesIn } from './external-tool.js';
import { Lesson } from './lesson.js';
import { open, parameterOf } from './moodle.js';
import { answer, byPattern, fromList } from './pupil.js';
import { importCourse } from './school.js';
import { keepScreenshot } from './screenshots.js';
import { expectWork, pressesIn, retype, setQuestionCount } from './teacher.js';

const TOPIC = 'Cartesian coordinates';
const RIVERS = {
  'Which river runs through Cairo?': 'Nile',
  'Which river runs through Paris?': 'Seine',
  'Which river runs through London?': 'Thames',
  'Which river runs through Vienna?': 'Danube',
};
const RIVERS_WITH_A_MISTAKE = { ...RIVERS, 'Which river runs through Vienna?': 'Rhine' };
const QUESTION_COUNT = 4;

const expectNobodyStarted = (frame) =>
  expectWork(frame, /Ada Okafor\|Not started/, /Ben Ruiz\|Not started/);

const expectSent = (frame, score) =>
  site.expectText(frame, '.news', new RegExp(`^Your score of ${score}% has been sent`));

async function play(pupil, activity, respond, score) {
  const frame = await launch(pupil.page, activity);
  await site.expectText(frame, '.name', new RegExp(`^${pupil.name}$`));
  await press(frame, 'Start');
  await answer(frame, QUESTION_COUNT, respond);
  await expectSent(frame, score);
  await keepScreenshot(pupil.page, `sent-${score}`);
}

/** Gives the activity's id, and the words of each press from the course page to there. */
async function addTopic({ teacher: { page }, tool, course }) {
  const { inMoodle, toNextPage, inChooser, inPicker, afterPicker } = pressesIn(page, tool);
  const presses = [
    ['Edit mode', toNextPage],
    ['Add an activity or resource', inMoodle],
    ['Chalkplay', inChooser],
    ['Select content', inMoodle],
    [TOPIC, inPicker],
    ['Add to course', inPicker],
    ['Save and return to course', afterPicker],
  ];
  await open(page, `/course/view.php?id=${course}`);
  for (const [at, [words, pressOn]] of presses.entries()) {
    await pressOn(words);
    await keepScreenshot(page, `press-${at + 1}`);
  }
  const topic = (await activitiesIn(page, course))[TOPIC];
  return { topic, presses: presses.map(([words]) => words) };
}

async function playTopic(lesson, topic) {
  const { teacher, ada, ben } = lesson;
  assert.deepEqual(await lesson.gradesIn(topic), { ada: null, ben: null });
  let frame = await launch(teacher.page, topic);
  await expectNobodyStarted(frame);
  await keepScreenshot(teacher.page, 'not-started');

  // Everyone who reaches a goal has full marks, and these two are to differ.
  await press(frame, 'Edit');
  await setQuestionCount(frame, QUESTION_COUNT);
  await press(frame, 'Save changes');
  await expectMessage(frame, /^The activity is saved/);

  await play(ada, topic, byPattern('yyny'), 75);
  await play(ben, topic, byPattern('nynn'), 25);
  assert.deepEqual(await lesson.gradesIn(topic), { ada: 75, ben: 25 });
  frame = await launch(teacher.page, topic);
  await expectWork(frame, /Ada Okafor\|75%.*/, /Ben Ruiz\|25%.*/);
  await press(frame, 'Grades');
  await site.expectText(frame, '.grade-table', /Ada Okafor 75% Sent.*Ben Ruiz 25% Sent/);
  await keepScreenshot(teacher.page, 'grades');
}

async function addOwnQuestions({ teacher: { page }, tool, course }) {
  const { inMoodle, inChooser, afterPicker } = pressesIn(page, tool);
  await open(page, `/course/view.php?id=${course}`);
  await inMoodle('Add an activity or resource');
  await inChooser('Chalkplay');
  await inMoodle('Select content');
  const frame = await launchedFrameIn(page);
  await press(frame, 'Make a new game');
  await site.find(frame, '.draft-editor .steps:not([inert])');
  await retype(frame, '#game-title', 'Rivers');
  const sheet = [['Question', 'Answer'], ...Object.entries(RIVERS_WITH_A_MISTAKE)].join('\n');
  await pickFiles(frame, site.fileWith('rivers.csv', sheet));
  await keepScreenshot(page, 'builder');
  await press(frame, 'Save game');
  await site.expectText(frame, '.saved-games', /Rivers.*4 questions/);
  await click(frame, 'summary ::-p-text(Options)');
  await setQuestionCount(frame, QUESTION_COUNT);
  await keepScreenshot(page, 'own-game-picked');
  await press(frame, 'Add to course');
  await afterPicker('Save and display');
  return parameterOf(page.url(), 'id');
}

async function correctKey(lesson, rivers) {
  const { teacher, ada } = lesson;
  await play(ada, rivers, fromList(RIVERS), 75);
  assert.deepEqual(await lesson.gradesIn(rivers), { ada: 75, ben: null });

  const frame = await launch(teacher.page, rivers);
  // The question that was missed most comes first.
  await press(frame, 'See answers: question 1');
  await press(frame, 'Correct the key');
  await retype(frame, 'chalk-key-form input', 'Danube');
  await press(frame, 'See what would change');
  await site.expectText(frame, '.trial', /Ada Okafor Rivers 75% 100%/);
  await keepScreenshot(teacher.page, 'correction');
  await press(frame, 'Change the marks');
  await expectMessage(frame, /^The key is corrected/);
  await site.until(async () => (await lesson.gradesIn(rivers)).ada === 100, 'the corrected grade');
}

async function replaceSigningKey(lesson, rivers) {
  await replaceKeyAtOnce(lesson.serverAdmin);
  // The server forgets its access token, and must sign for another with the new key.
  await lesson.server.restart();
  await play(lesson.ben, rivers, fromList(RIVERS_WITH_A_MISTAKE), 75);
  assert.deepEqual(await lesson.gradesIn(rivers), { ada: 100, ben: 75 });
}

async function playLive(lesson, topic) {
  const { teacher, ben } = lesson;
  const dashboard = await launch(teacher.page, topic);
  await press(dashboard, 'Play live');
  await site.find(dashboard, 'class-dashboard >>> .status');
  const game = await launch(ben.page, topic);
  await site.expectText(game, '.names', /Ben Ruiz/);
  await site.expectText(dashboard, 'class-dashboard >>> .status', /1 pupil has joined/);
  await keepScreenshot(ben.page, 'live-seated');

  await press(dashboard, 'Start the game');
  await answer(game, QUESTION_COUNT, byPattern('yyyy'));
  await keepScreenshot(ben.page, 'live-playing');
  await keepScreenshot(teacher.page, 'live-dashboard');
  await press(dashboard, 'End all');
  await click(dashboard, 'class-dashboard >>> .confirm button');
  await expectSent(game, 100);
  await keepScreenshot(ben.page, 'live-finished');
  assert.deepEqual(await lesson.gradesIn(topic), { ada: 75, ben: 100 });
  await teacher.page.$eval('.user-grade', (table) => table.scrollIntoView({ block: 'center' }));
  await keepScreenshot(teacher.page, 'gradebook');
}

async function copyCourse(lesson, rivers) {
  const { teacher, ada, course } = lesson;
  const nextYear = await lesson.addCourse('Year 8');
  await importCourse(teacher.page, course, nextYear);
  const { Rivers: copy } = await activitiesIn(teacher.page, nextYear);
  await expectNobodyStarted(await launch(teacher.page, copy));
  await keepScreenshot(teacher.page, 'copied-course');

  // Only the corrected key marks this answer wrong.
  await play(ada, copy, fromList(RIVERS_WITH_A_MISTAKE), 75);
  assert.deepEqual(await lesson.gradesIn(copy, nextYear), { ada: 75, ben: null });
  assert.deepEqual(await lesson.gradesIn(rivers), { ada: 100, ben: 75 });
}

// It is one test, as the server and the browser's profiles end with a test.
test('Moodle registers Chalkplay, and its gradebook follows two pupils’ games', (context) =>
  Lesson.run(async (lesson) => {
    const { topic, presses } = await addTopic(lesson);
    assert.equal(presses.length, 7);
    context.diagnostic(`${presses.length} presses: ${presses.join(', ')}`);
    await playTopic(lesson, topic);

    const rivers = await addOwnQuestions(lesson);
    await correctKey(lesson, rivers);
    await replaceSigningKey(lesson, rivers);
    await playLive(lesson, topic);
    await copyCourse(lesson, rivers);
  }));
