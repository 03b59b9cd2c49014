// How the builder shows what it has read: warnings, the columns of a table, and reads that take a while.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainText } from '../../src/engine/questions/prose.ts';
import { projectIn } from '../../src/packaging/page.ts';
import * as builder from '../helpers/builder.js';
import * as site from '../helpers/site.js';
import { OTHER_READERS, watchSources } from '../helpers/sources.js';

const { click, fill, listed, press, reload, valueOf } = builder;

const DOUBTFUL = `Question,Answer,Level
Cairo’s river?,Nile,1
Rome’s river?,Tiber,fiendish
Paris’s river?,Seine,beastly`;

const UNKNOWN = `Xa,Xb,Xc
Cairo’s river?,Africa,Nile
Rome’s river?,Europe,Tiber
Baghdad’s river?,Asia,Tigris`;

const sheetOf = (count, name = 'number') =>
  [
    'Question,Answer',
    ...Array.from({ length: count }, (_, n) => `What follows the ${name} ${n}?,${n + 1}`),
  ].join('\n');

async function drop(page, files) {
  const paths = Object.entries(files).map(([name, content]) => site.fileWith(name, content));
  await (await page.$('>>> .drop input[type=file]')).uploadFile(...paths);
}

const expectMessage = (page, pattern) => site.expectText(page, '.message', pattern);
const countOf = async (page, selector) => (await page.$$(`>>> ${selector}`)).length;
const rolesIn = (page) =>
  page.$$eval('>>> .columns select', (all) => all.map(({ value }) => value));
const promptsIn = ({ bytes }) =>
  projectIn(bytes).own.questions.map(({ prompt }) => plainText(prompt));

async function chooseRoles(page, ...roles) {
  await site.find(page, '.columns');
  for (const [column, role] of roles.entries()) await page.select(`>>> #column-${column}`, role);
}

/** Keeps each worker from starting its task until `release` is called. */
async function holdWorkers(page) {
  await page.evaluate(() => {
    const released = new Promise((resolve) => (window.release = resolve));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      void released.then(() => postMessage.call(this, message));
    };
  });
  return () => page.evaluate(() => window.release());
}

test('warnings stand on their rows, and go for good when edited away or called fine', async () => {
  const page = await builder.openBuilder();
  await drop(page, { 'rivers.csv': DOUBTFUL });
  await expectMessage(page, /Read as a table of questions\. 2 warnings are still to be checked/);
  await site.expectText(page, '.doubted', /^2 questions have warnings/);
  await site.expectText(page, '.kept li', /^Rome’s river\?.*Check row 3: The level “fiendish”/);
  await site.expectText(page, '.sharing .caution', /^2 warnings/);
  assert.deepEqual(await site.violationsIn(page), []);

  await press(page, 'It is fine: Rome’s river?');
  await site.find(page, '.fine[aria-label*=Paris]:focus');
  await press(page, 'Undo');
  await site.expectText(page, '.doubted', /^2 questions/);
  await press(page, 'It is fine: Rome’s river?');
  await reload(page);
  await drop(page, { 'rivers.csv': DOUBTFUL });
  await expectMessage(page, /3 were here already\. 1 warning is still/);
  assert.deepEqual(
    [await countOf(page, '.warnings p'), await countOf(page, '.imports li')],
    [1, 1],
  );

  await press(page, 'Edit: Paris’s river?');
  await site.expectText(page, '.kept .warnings', /beastly/);
  await page.select('>>> #question-level', 'hardest');
  await press(page, 'Save question');
  assert.equal(await countOf(page, '.warnings, .doubted'), 0);
});

test('an unknown table is read once its columns are named, and Undo asks again', async () => {
  const page = await builder.openBuilder(site.PHONE);
  await drop(page, { 'rivers.csv': UNKNOWN });
  await site.find(page, '.columns:focus');
  await site.expectText(page, '.first-rows tbody', /^Xa Xb Xc Cairo’s river\? Africa Nile/);
  assert.deepEqual(await listed(page), []);
  assert.deepEqual(await site.violationsIn(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320));

  await chooseRoles(page, 'question', 'topic', 'ignored');
  await site.expectText(page, '#columns-problem', /^Choose a column of questions/);
  await site.find(page, '.columns .primary[aria-disabled=true]');
  await chooseRoles(page, 'question', 'topic', 'answer');
  await press(page, 'Read the table');
  await expectMessage(page, /3 questions read, 0 skipped\. Read with the columns that you chose/);
  assert.equal((await listed(page))[0], 'Cairo’s river? Answer: Nile · Africa');
  assert.equal(await countOf(page, '.columns'), 0);

  await press(page, 'Undo');
  assert.deepEqual(
    [await listed(page), await rolesIn(page)],
    [[], ['question', 'topic', 'answer']],
  );
  await press(page, 'Read the table');
  await expectMessage(page, /3 questions read/);
  await reload(page);
  await drop(page, { 'rivers.csv': `${UNKNOWN}\nParis’s river?,Europe,Seine` });
  await expectMessage(page, /4 questions read.*3 were here already/);
});

test('a table that is read again with other columns replaces its own questions, and no others', async () => {
  const page = await builder.openBuilder();
  await drop(page, {
    'one.csv': sheetOf(1),
    'towns.csv': 'Question,Answer\nCairo,Nile\nRome,Tiber\nParis,',
  });
  await press(page, 'Columns: towns.csv');
  assert.deepEqual(await rolesIn(page), ['question', 'answer']);
  await chooseRoles(page, 'answer', 'question');
  await press(page, 'Read it again');
  await expectMessage(page, /2 from the earlier reading are removed/);
  assert.deepEqual(
    (await listed(page)).map((row) => row.split(' Answer')[0]),
    ['What follows the number 0?', 'Nile', 'Tiber'],
  );
  assert.match(
    String(await listed(page, 'skipped')),
    /^towns.csv, row 4: It has no question text.$/,
  );
  await press(page, 'Undo');
  assert.match((await listed(page))[1], /^Cairo Answer: Nile/);
});

test('tables wait their turn, hold up a download, and are not forgotten in a reload', async () => {
  const page = await builder.openBuilder();
  await drop(page, { 'a.csv': UNKNOWN, 'b.csv': UNKNOWN, 'c.csv': builder.RIVERS });
  await site.expectText(page, '#columns-about', /^a.csv: .* 1 more table waits/);
  await press(page, 'Download the SCORM zip');
  await expectMessage(page, /^First say what the columns of a.csv hold/);
  await press(page, 'Cancel');
  await site.expectText(page, '.columns:focus #columns-about', /^b.csv/);
  await reload(page);
  await expectMessage(page, /reloaded before b.csv had been read/);
  assert.equal(promptsIn(await builder.download(page)).length, 4);
});

test('a pasted table stays in its box until it is read', async () => {
  const page = await builder.openBuilder();
  await fill(page, '#pasted', UNKNOWN);
  await press(page, 'Download the SCORM zip');
  await expectMessage(page, /^First say what the columns of Pasted text hold/);
  await press(page, 'Cancel');
  assert.equal(await valueOf(page, '#pasted'), UNKNOWN);
  await press(page, 'Read the pasted questions');
  await chooseRoles(page, 'question', 'ignored', 'answer');
  await press(page, 'Read the table');
  await expectMessage(page, /3 questions read/);
  assert.equal(await valueOf(page, '#pasted'), '');
});

test('a picture that comes with an unknown table waits for its question', async () => {
  const page = await builder.openBuilder();
  const table = 'Xa,Xb,Xc\nWhat is this?,dot,dot.png\nAnd this?,spot,dot.png';
  await drop(page, { 'dot.png': builder.PNG, 'shapes.csv': table });
  await chooseRoles(page, 'question', 'answer', 'image');
  await press(page, 'Read the table');
  await expectMessage(page, /2 questions read.*Added the picture dot.png/);
});

test('all that is done during a slow read is kept, and a download waits for it', async () => {
  const page = await builder.openBuilder();
  const release = await holdWorkers(page);
  await drop(page, { 'large.csv': sheetOf(2000) });
  await site.expectText(page, '.progress', /^Reading large.csv…$/);
  await fill(page, '#game-title', 'Counting');
  await fill(page, '#pasted', sheetOf(1, 'digit'));
  await press(page, 'Read the pasted questions');
  await press(page, 'Read the pasted questions');
  await drop(page, { 'rivers.csv': builder.RIVERS });
  await site.expectText(page, '.progress', /^Reading large.csv and 2 more…$/);
  await click(page, '#add-question');
  await fill(page, '#prompt', 'Typed meanwhile?');
  await fill(page, '#answers-0 input', 'yes');
  const file = await site.downloadedBy(async () => {
    await press(page, 'Download the SCORM zip');
    await release();
  });
  assert.deepEqual([file.name, promptsIn(file).length], ['counting-scorm12.zip', 2006]);
  await reload(page);
  await site.expectText(page, 'chalk-own-questions header', /^2006 questions ready/);
  assert.equal(await valueOf(page, '#pasted'), '');
});

test('a file that is being read goes to the draft that it was dropped on', async () => {
  const first = await site.visit(
    `<meta charset="utf-8"><game-builder></game-builder>${site.MODULE}`,
  );
  await site.find(first, '.desk:not([inert])');
  await fill(first, '#game-title', 'First');
  const page = await first.browserContext().newPage();
  await page.goto(first.url());
  await site.find(page, '.desk:not([inert])');
  await fill(page, '#game-title', '');
  await page.keyboard.type('Second');
  const release = await holdWorkers(page);
  await drop(page, { 'large.csv': sheetOf(2000) });
  await click(page, '.drafts summary');
  await press(page, 'Open: First');
  await release();
  await site.expectText(page, '.drafts .about', /^Second 2000 questions/);
  assert.deepEqual(await listed(page), []);
});

const countReplies = () => {
  window.replies = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given).addEventListener('message', ({ data }) => {
        if (typeof data === 'string') window.replies.push(data);
      });
    }
  };
};

const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
const STRICT = `script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html chalkplay`;

function fromAnotherOrigin() {
  site.onRequest((_, response) => response.setHeader('access-control-allow-origin', '*'));
  return site.MODULE.replace('/dist', site.address('/dist').replace('127.0.0.1', 'localhost'));
}

for (const [where, head, replies] of [
  ['under a strict policy', () => policy(STRICT) + site.MODULE, ['done', 'done']],
  ['from another origin', fromAnotherOrigin, ['done', 'done']],
  ['where workers are forbidden', () => policy("worker-src 'none'") + site.MODULE, []],
]) {
  test(`the dashboard reads a large file in Spanish ${where}, with only its readers`, async () => {
    const page = await site.newPage();
    const sources = watchSources(page);
    await page.evaluateOnNewDocument(countReplies);
    await page.goto(site.publish(`${head()}<class-dashboard lang="es"></class-dashboard>`));
    await site.find(page, '.planning:not([inert])');
    await drop(page, { 'large.csv': `${sheetOf(2000)}\nNo answer?,` });
    await expectMessage(page, /2000 preguntas leídas, 1 omitida\. Se ha leído como una tabla/);
    assert.match(String(await listed(page, 'skipped')), /^large.csv, fila 2002/);
    assert.deepEqual(await page.evaluate('replies'), replies);
    assert.ok(sources.includes('banks/sheets/delimited.ts'));
    assert.deepEqual(
      sources.filter((source) => OTHER_READERS.test(source)),
      [],
    );
  });
}

test('from a disk, a worker reads a large file, and its refusals arrive whole', async () => {
  const page = await builder.openBuilder();
  await page.evaluate(countReplies);
  const rows = sheetOf(2000).replace('Question,Answer', 'Xa,Xb').replaceAll('\n', ',Xc\n');
  await drop(page, { 'scan.pdf': `%PDF${' '.repeat(50_000)}`, 'large.csv': `${rows},Xc` });
  await expectMessage(page, /scan.pdf: This is not a kind of question file/);
  await site.expectText(page, '.first-rows tbody', /^Xa Xb Xc What follows/);
  assert.deepEqual(await page.evaluate('replies'), ['done', 'done']);
});
