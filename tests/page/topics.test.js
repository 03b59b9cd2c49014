// Which of the library's topics a page downloads, and which a package holds.
import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import * as builder from '../helpers/builder.js';
import { upload } from '../helpers/lms.js';
import { stateIn } from '../helpers/playing.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { sourcesOf, watchSources } from '../helpers/sources.js';
import { GAME } from '../helpers/sprint-pages.js';

const topicsIn = (sources) =>
  [
    ...new Set(sources.flatMap((source) => /library\/topics\/(.*)\.ts/.exec(source)?.[1] ?? [])),
  ].sort();

const hasDealer = (sources) => sources.some((source) => source.endsWith('variables/deal.ts'));

/** Plays on until a question is open, and gives that question. */
async function nextQuestion(page) {
  const play = (action) => page.$eval(GAME, (game, action) => game.play(action), action);
  const next = () => site.until(() => page.$eval(GAME, ({ actions }) => actions?.[0]));
  for (let action; (action = await next()).type !== 'answer';) await play(action);
  const state = await stateIn(page);
  return (state.runners?.[0] ?? state).phase.question;
}

/** Answers a sprint's question, and gives the one after it. */
async function questionAfterThis(page) {
  const { key } = await nextQuestion(page);
  const typed =
    key.gaps?.map((gap) => (gap.choices ? '0' : '1')) ?? (key.written ?? key.accepted)?.[0];
  const response = key.choices ? key.right : (typed ?? key.expected);
  await page.$eval(GAME, (game, response) => game.play({ type: 'answer', response }), response);
  return nextQuestion(page);
}

const startWith = (page, topics) =>
  page.$eval(GAME, (game, topics) => Object.assign(game, { topics }).start(), topics);

const errorIn = (page) =>
  site.until(async () => (await site.heard(page, 'game-error'))[0], 'an error');

async function open(body) {
  const page = await site.newPage();
  const sources = watchSources(page);
  await page.goto(site.publish(site.MODULE + body));
  await site.find(page, '.frame');
  return { page, sources };
}

test('a classic game downloads a topic only once it is named, or a save asks it', async () => {
  const { page, sources } = await open(
    '<quiz-ladder-board seed="1" autostart></quiz-ladder-board>',
  );
  await nextQuestion(page);
  assert.deepEqual([topicsIn(sources), hasDealer(sources)], [[], false]);

  await startWith(page, 'multiply-facts');
  assert.match((await nextQuestion(page)).id, /^multiply-facts~/);
  assert.deepEqual([topicsIn(sources), hasDealer(sources)], [['times-tables'], true]);
  await startWith(page, 'fractions');
  const saved = await page.$eval(GAME, (game) => game.save());

  const other = await open('<quiz-ladder-board storage="off"></quiz-ladder-board>');
  await other.page.$eval(GAME, (game, saved) => game.restore(saved), saved);
  assert.deepEqual(topicsIn(other.sources), ['fractions']);
  assert.equal((await nextQuestion(other.page)).topic, 'fractions');
});

test('a sprint resumes with its own topic, and is kept if that cannot be had', async () => {
  const { page, sources } = await open(
    '<escape-board pace="sprint" topics="pythagoras" storage="kept" time-scale="0.01" autostart></escape-board>',
  );
  const { id } = await nextQuestion(page);
  assert.deepEqual(topicsIn(sources), ['pythagoras']);
  assert.ok(sources.includes('ui/question/diagram.ts'));

  // From here on the page names another topic, under the same name for its save.
  let isBlocked = true;
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    isBlocked && topicsIn(sourcesOf(request.url())).includes('pythagoras')
      ? request.abort()
      : request.continue(),
  );
  await page.evaluateOnNewDocument(() =>
    document.addEventListener('DOMContentLoaded', () =>
      document.querySelector('escape-board').setAttribute('topics', 'ratio'),
    ),
  );
  await page.reload();
  assert.equal((await errorIn(page)).code, 'load-failed');
  await site.button(page, 'Resume');

  isBlocked = false;
  await page.reload();
  assert.equal((await nextQuestion(page)).id, id);
  assert.equal((await questionAfterThis(page)).topic, 'pythagoras');
});

test('a bank with variables brings the dealer but no topic, and a room’s pupil needs neither', async () => {
  const sheet = 'Question,Answer,Variables\nWhat is [[a]] × [[b]]?,[[a*b]],a = 2..12; b = 2..12';
  const { page, sources } = await open(
    `<escape-board pace="sprint"><script type="text/plain">${sheet}</script></escape-board>`,
  );
  await site.expectText(page, '.report', /^1 question read, 0 skipped \(121 different questions/);
  await site.press(page, 'Start game');
  assert.match((await nextQuestion(page)).id, /^q-.*~/);
  assert.deepEqual(topicsIn(sources), []);

  const { url } = await rooms.serve();
  const inRoom = (attributes) =>
    open(`<quiz-ladder-board server="${url}" pace="sprint" ${attributes}></quiz-ladder-board>`);
  const ana = await inRoom('players="Ana" topics="pythagoras"');
  const code = await ana.page.$eval(GAME, (game) => game.openRoom());
  const ben = await inRoom(`players="Ben" topics="pythagoras" room="${code}" autostart`);
  await site.expectText(ana.page, '.names', /Ben/);
  await ana.page.$eval(GAME, (game) => game.start());
  await site.find(ben.page, '.sprint-card .prompt');
  assert.deepEqual([topicsIn(ben.sources), hasDealer(ben.sources)], [[], false]);
  assert.ok(ben.sources.includes('ui/question/diagram.ts'));
});

test('the classic script fetches a topic from beside it, and names the file if it is not there', async () => {
  const path = site.fileWith('topics.html', '');
  const game = '<tile-puzzle pace="sprint" topics="ratio" storage="off" autostart></tile-puzzle>';
  writeFileSync(path, `<meta charset="utf-8"><script src="chalkplay.classic.js"></script>${game}`);
  const copy = (name) => copyFileSync(join(ROOT, 'dist', name), join(dirname(path), name));
  copy('chalkplay.classic.js');
  const page = await site.newPage();
  await page.goto(pathToFileURL(path).href);
  const { code, message } = await errorIn(page);
  assert.equal(code, 'load-failed');
  assert.match(message, /need “chalkplay.topic.ratio.js”/);

  copy('chalkplay.topic.ratio.js');
  await page.reload();
  assert.equal((await nextQuestion(page)).topic, 'ratio');
});

test('a package deals its topic from a file, and again when a gradebook resumes it', async () => {
  const flags = builder.sets({
    pace: 'sprint',
    topics: 'pythagoras',
    'time-scale': 0.01,
    autostart: '',
  });
  const { href } = pathToFileURL(builder.pack('quiz-ladder-board', 'html', ...flags).path);
  const page = await site.newPage();
  await page.goto(href);
  assert.equal((await nextQuestion(page)).topic, 'pythagoras');

  const ada = upload(builder.pack('quiz-ladder-board', 'scorm12', ...flags).bytes).enrol();
  const first = await ada.launch();
  await questionAfterThis(first.frame);
  await first.leave();
  const { frame } = await ada.launch();
  assert.equal((await questionAfterThis(frame)).topic, 'pythagoras');
  assert.equal((await stateIn(frame)).runners[0].tally.asked, 2);
});
