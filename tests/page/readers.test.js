// Which readers a game's element downloads, what it does without one, and how it shows their warnings.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { RIVERS } from '../helpers/builder.js';
import { OTHER_READERS, sourcesOf, watchSources } from '../helpers/sources.js';
import { bytesOf, SAMPLES } from '../../scripts/bench/growth/samples.js';
import { openNewBuilder, pickFiles } from '../helpers/builder.js';
import * as site from '../helpers/site.js';

const DOUBTFUL = 'Question,Answer,Level\nCairo’s river?,Nile,fiendish\nRome’s river?,Tiber,1';
const BLACKBOARD =
  'MC\tCairo’s river?\tNile\tcorrect\tPo\tincorrect\nTF\tThe Po is in Peru.\tfalse';
/** Its first line starts as one of Blackboard's does. */
const ABBREVIATIONS =
  'MC\tmaster of ceremonies\nMP\tmember of parliament\nGP\tgeneral practitioner\nPM\tprime minister';

const gameWith = (text, attributes = '') =>
  `<quiz-ladder-board ${attributes}><script type="text/plain">${text}</script></quiz-ladder-board>`;

const errorsIn = async (page) =>
  await site.until(async () => (await site.heard(page, 'game-error'))[0], 'an error');

/** A page on which no script that holds such a source can be downloaded. */
async function pageWithout(pattern) {
  const page = await site.newPage();
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    sourcesOf(request.url()).some((source) => pattern.test(source))
      ? request.abort()
      : request.continue(),
  );
  return page;
}

/** Opens a page from a folder that has the classic script, and whichever other files are named. */
async function visitOnDisk(body, ...others) {
  const path = site.fileWith('game.html', '');
  writeFileSync(path, `<meta charset="utf-8"><script src="chalkplay.classic.js"></script>${body}`);
  for (const name of ['chalkplay.classic.js', ...others])
    copyFileSync(join(ROOT, 'dist', name), join(dirname(path), name));
  const page = await site.newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

test('warnings are in the set-up screen’s report, after the skipped questions', async () => {
  const page = await site.visit(site.MODULE + gameWith(`${DOUBTFUL}\nParis’s river?,,1`));
  await site.expectText(
    page,
    '.report',
    /^2 questions read, 1 skipped, 1 warning row 4: .*Check row 2: The level “fiendish”/,
  );
});

test('with no set-up screen, warnings go to the console and not to pupils', async () => {
  const page = await site.newPage();
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(site.publish(site.MODULE + gameWith(DOUBTFUL, 'autostart')));
  await site.button(page, 'Roll dice');
  assert.match(logged.join('\n'), /Check row 2: The level “fiendish”/);
  assert.doesNotMatch(await site.textOf(page, '.frame'), /fiendish|warning|skipped/);
});

test('the module reads a CSV without fetching the readers of other containers', async () => {
  const page = await site.newPage();
  const sources = watchSources(page);
  await page.goto(site.publish(site.MODULE + gameWith(RIVERS)));
  await site.expectText(page, '.report', /^4 questions read/);
  assert.ok(sources.includes('banks/sheets/delimited.ts'));
  assert.deepEqual(
    sources.filter((source) => OTHER_READERS.test(source)),
    [],
  );
});

test(
  'a reader that fails to download is not blamed on a remembered file',
  site.DEVTOOLS,
  async () => {
    const page = await pageWithout(/^banks\/sheets\/delimited/);
    const address = site.publish(`${site.MODULE}<quiz-ladder-board></quiz-ladder-board>`);
    const earlier = await page.browserContext().newPage();
    await earlier.goto(address);
    await site.find(earlier, '.picker');
    await (await earlier.$('>>> [type=file]')).uploadFile(site.fileWith('rivers.csv', RIVERS));
    await site.find(earlier, '.report');
    await earlier.close();
    await page.goto(address);
    const { code, message } = await errorsIn(page);
    assert.equal(code, 'load-failed');
    assert.match(message, /could not be loaded. Check the connection/);
  },
);

test('a reader that only matched by chance is not missed', site.DEVTOOLS, async () => {
  const page = await pageWithout(/^banks\/moodle\/gift\.ts/);
  await page.goto(site.publish(site.MODULE + gameWith(`${RIVERS}How many are in {a}?,1`)));
  await site.expectText(page, '.report', /^5 questions read, 0 skipped$/);
});

const RARE = ['Word', 'ods', 'H5P', 'Blackboard', 'Brightspace'];
const rareFile = (name) => site.fileWith(`${name}.file`, bytesOf(SAMPLES[name]));

test('the builder reads each rare format', async () => {
  const page = await openNewBuilder();
  await pickFiles(page, ...RARE.map(rareFile));
  await site.press(page, 'Show more (2 left)');
  await site.expectText(
    page,
    '.imports',
    /Brightspace’s[^]*Blackboard’s[^]*H5P activity[^]*a table[^]*Word document/,
  );
});

for (const [name, script] of Object.entries({
  module: site.MODULE,
  'classic script': site.CLASSIC,
})) {
  test(`a game reads each rare format with the ${name}`, async () => {
    const page = await site.visit(`${script}<quiz-ladder-board storage="off"></quiz-ladder-board>`);
    for (const format of RARE) {
      await site.find(page, 'label.picker');
      await (await page.$('>>> .picker input')).uploadFile(rareFile(format));
      await site.expectText(page, '.report', /[12] questions? read, 0 skipped/);
      await site.press(page, 'Stop using this file');
    }
  });
}

test('the classic script gets a rare reader from the script beside it, and adds no global', async () => {
  const page = await visitOnDisk(gameWith(BLACKBOARD), 'chalkplay.readers.js');
  await site.expectText(page, '.report', /^2 questions read, 0 skipped$/);
  assert.deepEqual(
    await page.evaluate('Object.keys(window).filter((name) => /chalk|parts/i.test(name))'),
    [],
  );
});

test('a page can bring the second script itself', async () => {
  const readers = readFileSync(join(ROOT, 'dist/chalkplay.readers.js'), 'utf8');
  const page = await visitOnDisk(`<script>${readers}</script>${gameWith(BLACKBOARD)}`);
  await site.expectText(page, '.report', /^2 questions read, 0 skipped$/);
});

test('alone, the classic script says what a rare format needs, and reads the rest', async () => {
  const { code, message } = await errorsIn(await visitOnDisk(gameWith(BLACKBOARD)));
  assert.equal(code, 'load-failed');
  assert.match(message, /needs “chalkplay.readers.js”/);
  await site.expectText(await visitOnDisk(gameWith(RIVERS)), '.report', /^4 questions read/);
  await site.expectText(await visitOnDisk(gameWith(ABBREVIATIONS)), '.report', /^4 questions read/);
});
