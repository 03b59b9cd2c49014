// Sprints that are made in the builder or by `pack`, and played from a file or in a gradebook.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { GAME_TAGS } from '../../src/games/names.ts';
import { projectIn } from '../../src/packaging/page.ts';
import * as builder from '../helpers/builder.js';
import { upload, uploadPage } from '../helpers/lms.js';
import { reporter, says } from '../helpers/lms-lesson.js';
import { stateIn } from '../helpers/playing.js';
import { rightResponseTo, wrongResponseTo } from '../helpers/responses.js';
import * as site from '../helpers/site.js';
import { GAME, sheetOf, sprintTag } from '../helpers/sprint-pages.js';

/** Answers through the element's own methods, and takes whatever step comes between questions. */
async function answerAll(page, verdicts) {
  const play = (action) => page.$eval(GAME, (game, action) => game.play(action), action);
  const next = () => site.until(() => page.$eval(GAME, ({ actions }) => actions?.[0]));
  for (const correct of verdicts) {
    for (let action; (action = await next()).type !== 'answer';) await play(action);
    const { key } = (await stateIn(page)).runners[0].phase.question;
    await play({ type: 'answer', response: (correct ? rightResponseTo : wrongResponseTo)(key) });
  }
}

test('the builder opens on Practice, and each preset undoes the one before', async () => {
  const page = await builder.openNewBuilder();
  async function settingsNow() {
    const { bytes } = await builder.download(page);
    const { pace, adapt, goal } = projectIn(bytes).settings;
    return [pace, adapt, goal].filter(Boolean);
  }
  assert.deepEqual(await settingsNow(), ['sprint', 'on', '20']);
  assert.deepEqual(await site.violationsIn(page), []);
  await builder.fill(page, '#goal', '');
  await site.expectText(page, '.caution', /accuracy is no fair mark/);
  await builder.choose(page, 'preset', 'check');
  await builder.reload(page);
  assert.deepEqual(await settingsNow(), ['sprint']);
  await builder.choose(page, 'preset', 'classic');
  assert.deepEqual(await settingsNow(), []);
});

test('a bank of three is said to be small, and its sprint plays on past them', async () => {
  const page = await builder.openNewBuilder();
  await builder.pickFiles(page, site.fileWith('three.csv', sheetOf(3)));
  await site.expectText(page, '.caution', /small bank for a sprint: 3 questions/);
  await builder.choose(page, 'destination', 'sites');
  const { bytes } = await builder.download(page, 'Download the HTML file');
  await page.goto(pathToFileURL(site.fileWith('three.html', bytes)).href);
  await site.press(page, 'Start game');
  await answerAll(page, Array(20).fill(true));
  await site.expectText(page, '.summary', /reached your goal of 20/);
});

for (const tag of GAME_TAGS) {
  test(`${tag}: a sprint as one file plays to its goal, and asks for nothing else`, async () => {
    const settings = builder.sets({ pace: 'sprint', goal: 2, 'time-scale': 20, autostart: '' });
    const { href } = pathToFileURL(builder.pack(tag, 'html', ...settings).path);
    const [page, requests] = [await site.newPage(), []];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(href);
    await site.find(page, '.sprint-card .prompt');
    await answerAll(page, [true, true]);
    await site.find(page, '.summary');
    const fetched = requests.filter((url) => url !== href && !/^(data|blob):/.test(url));
    assert.deepEqual([fetched, await site.heard(page, 'game-error')], [[], []]);
  });
}

test('a SCORM 1.2 sprint is resumed with its marks and what is due back, and is graded by its goal', async () => {
  const settings = { pace: 'sprint', adapt: 'on', goal: 8, 'time-scale': 0.01, autostart: '' };
  const bank = site.fileWith('bank.csv', sheetOf(40));
  const flags = [...builder.sets(settings), '--questions', bank];
  const ada = upload(builder.pack('quiz-ladder-board', 'scorm12', ...flags).bytes).enrol();
  const first = await ada.launch();
  await answerAll(first.frame, [true, true, false, true]);
  const standing = async ({ frame }) => {
    const [{ tally, comebacks, ability }] = (await stateIn(frame)).runners;
    return { tally, comebacks, ability };
  };
  const before = await standing(first);
  assert.equal(before.comebacks.length, 1);
  await first.leave();

  const second = await ada.launch();
  await site.find(second.frame, '.sprint-card .prompt');
  assert.deepEqual(await standing(second), before);
  await answerAll(second.frame, Array(5).fill(true));
  await says(second.frame, /^Score recorded: 100%/);
  assert.equal(ada.grade, 100);
});

test('a learner in a page of the teacher’s own keeps their computer to race', async () => {
  const page = sprintTag('quiz-ladder-board', 'autostart') + reporter();
  const { frame } = await uploadPage('1.2', page).enrol().launch();
  await site.find(frame, '.sprint-card');
  const { seats } = await stateIn(frame);
  assert.deepEqual(
    seats.map(({ computer }) => computer),
    [false, true],
  );
});
