// From the builder's printed steps to the gradebook, on a real Moodle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as builder from '../helpers/builder.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';
import { followSteps } from './follow-steps.js';
import * as moodle from './moodle.js';
import { gradeOf, School } from './school.js';
import * as scorm from './scorm-pages.js';

const BANK = String.raw`Question,Answer,Wrong 1
Which river runs through Cairo?,Nile,Congo
What is \(\frac{1}{2} \times 6\)?,\(\sqrt{9}\),\(\frac{1}{3}\)`;

const says = (frame, pattern) => site.expectText(frame, 'lms-reporter >>> .frame', pattern);

/** A game that ends after ten questions, as every first throw wins the race. */
async function build(settings, destination) {
  const page = await builder.openBuilder();
  await builder.pickFiles(page, site.fileWith('rivers.csv', BANK));
  await builder.click(page, '.more summary');
  const board = await site.find(page, '#board');
  await board.select(await board.evaluate(({ options }) => [...options].at(-1).value));
  const ladders = Array.from({ length: 11 }, (_, at) => `${at + 2}-100`);
  const fields = { 'own-board': `ladders: ${ladders}`, 'time-scale': '10', ...settings };
  for (const [id, value] of Object.entries(fields)) await builder.fill(page, `#${id}`, value);
  const steps = await page.$$eval('>>> .how li', (all) => all.map((each) => each.textContent));
  if (destination) await builder.choose(page, 'destination', destination);
  const { name, bytes } = await builder.download(page);
  await page.close();
  return { steps, zip: site.fileWith(name, bytes) };
}

/** Gives a test a course of its own, in which the builder's steps have been followed. */
function lesson(name, { settings, destination }, run) {
  test(name, async () => {
    const { steps, zip } = await build(settings, destination);
    const admin = await moodle.logIn(moodle.ADMINISTRATOR);
    const school = new School(admin);
    try {
      const course = await school.addCourse('Geography');
      const pupil = await school.addPerson('Ada', 'Okafor');
      await school.enrol(course, pupil, 'Student');
      await moodle.open(admin, `/course/view.php?id=${course}`);
      const activity = await followSteps(admin, steps, zip);
      const page = await moodle.logIn(pupil);
      await run({
        page,
        enter: () => scorm.enter(page, activity),
        grade: () => gradeOf(admin, course, pupil, activity),
        values: () => scorm.valuesOf(admin, pupil, activity),
        interactions: () => scorm.interactionsOf(admin, pupil, activity),
      });
    } finally {
      await school.cleanUp();
    }
  });
}

async function start(frame) {
  await site.press(frame, 'Start game');
  await site.find(frame, '.next');
  return frame;
}

async function playAgain(frame) {
  await site.press(frame, 'Play again');
  await start(frame);
}

/** Answers Moodle's commits with `fail`, until the function that this gives is called. */
async function failCommits(page, fail) {
  const intercept = (request) =>
    request.url().includes('/datamodel.php') ? fail(request) : request.continue();
  await page.setRequestInterception(true);
  page.on('request', intercept);
  return async () => {
    await page.setRequestInterception(false);
    page.off('request', intercept);
  };
}

lesson(
  'a grade outlasts a 503, a dead link, an exit and going offline',
  { settings: { 'pass-mark': '60' } },
  async ({ page, enter, grade, values, interactions }) => {
    let frame = await start(await enter());
    assert.equal(await page.$eval('#scorm_toc', (panel) => panel.checkVisibility()), false);
    await play(frame, { answers: 2 });
    await says(frame, /^Recorded so far: 20%/);

    let mend = await failCommits(page, (request) => request.respond({ status: 503 }));
    await play(frame, { answers: 2, right: 'n' });
    await says(frame, /not recorded yet/);
    await mend();
    await says(frame, /^Recorded so far: 20%/);
    assert.equal((await interactions()).length, 4);

    mend = await failCommits(page, (request) => request.abort());
    await play(frame, { answers: 2 });
    await says(frame, /not recorded yet/);
    const position = await positionIn(frame);
    await mend();
    await scorm.exit(page);
    await site.until(async () => (await grade()) === 40, 'a grade of 40');

    frame = await enter();
    assert.deepEqual(await positionIn(frame), position);
    await page.setOfflineMode(true);
    await play(frame);
    await says(frame, /not recorded yet/);
    assert.equal(await grade(), 40);
    await page.setOfflineMode(false);
    await says(frame, /^Score recorded: 80%\. Passed\./);
    await scorm.exit(page);
    assert.deepEqual([await grade(), (await values())['cmi.core.lesson_status']], [80, 'passed']);

    const answers = await interactions();
    assert.equal(answers.map(({ result }) => result[0]).join(''), 'ccwwcccccc');
    for (const { question, response, right, result } of answers) {
      const [words, ...choices] = question.startsWith('Which')
        ? ['Which_river_runs_through_Cairo', 'Nile', 'Congo']
        : ['What_is_1/2_*_6', '√9', '1/3'];
      assert.deepEqual(
        [question.split('__q')[0], right, response],
        [words, choices[0], choices[result === 'correct' ? 0 : 1]],
      );
    }

    await play(await start((frame = await enter())), { answers: 1 });
    await says(frame, /^Recorded so far: 10% in this attempt\./);
    assert.equal(await grade(), 80);
  },
);

lesson('the whole game is above the fold of a laptop’s window', {}, async ({ page, enter }) => {
  await page.setViewport({ width: 1366, height: 657 });
  const game = await site.find(await enter(), 'quiz-ladder-board >>> .frame');
  await site.until(() => game.isIntersectingViewport({ threshold: 0.99 }), 'the game to fit');
  assert.equal(await page.evaluate(() => scrollY), 0);
});

lesson(
  'two games can be played over three visits, and no third',
  { settings: { 'max-games': '2' } },
  async ({ page, enter, grade }) => {
    await play(await start(await enter()), { right: 'ynnnn' });
    await scorm.exit(page);
    let frame = await enter();
    await says(frame, /You have 1 game left/);
    await playAgain(frame);
    await play(frame, { answers: 1 });
    await scorm.exit(page);
    await play((frame = await enter()), { right: 'nyn' });
    await says(frame, /^Score recorded: 40%.*no games left/);
    await scorm.exit(page);
    await says((frame = await enter()), /^Review only/);
    await frame.$eval('[data-packaged]', (game) => game.start());
    await play(frame);
    await scorm.exit(page);
    assert.equal(await grade(), 40);
  },
);

// The builder offers SCORM 2004 for other platforms, but a teacher may bring such a zip to Moodle.
lesson(
  'under SCORM 2004, a second game left half-way is resumed',
  { destination: 'blackboard' },
  async ({ page, enter, grade, values }) => {
    await play(await start(await enter()), { answers: 1 });
    await scorm.exit(page);
    let frame = await enter();
    await play(frame, { right: 'n' });
    await says(frame, /^Score recorded: 10%/);
    await playAgain(frame);
    await play(frame, { answers: 3 });
    const position = await positionIn(frame);
    await scorm.exit(page);
    assert.deepEqual(await positionIn((frame = await enter())), position);
    await play(frame);
    await scorm.exit(page);
    const held = await values();
    assert.deepEqual([await grade(), held['cmi.completion_status']], [100, 'completed']);
    assert.match(held['cmi.interactions.19.correct_responses.0.pattern'], /^(Nile|√9)$/);
  },
);
