// The builder and the dashboard's form, used in a hurry, a second time, and in two tabs.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { LIBRARY } from '../../dist/lib/packaging/library.js';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { adapt } from '../../scripts/lib/firefox.js';
import { readBank } from '../../src/banks/index.ts';
import { PACKED_BANK, unpackBank } from '../../src/banks/packed.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { hostedZip, packageOf } from '../../src/packaging/package.ts';
import { packageIn, projectIn } from '../../src/packaging/page.ts';
import { pastedText } from '../../src/packaging/snippets.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import * as builder from '../helpers/builder.js';
import { play } from '../helpers/playing.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const { fill, listed, press, reload, valueOf } = builder;

const ONE_FAULTY = 'Question,Answer,Wrong 1\nCairo’s river?,Nile,Po\nVienna’s river?,,Po';
const READY = ':is(.desk, .planning):not([inert])';

const promptsIn = ({ bytes }) =>
  projectIn(bytes).own.questions.map(({ prompt }) => plainText(prompt));

const bankIn = (text) => unpackBank(PACKED_BANK.exec(text)[0]);

async function paste(page, text) {
  await fill(page, '#pasted', text);
  await press(page, 'Read the pasted questions');
  await site.until(async () => !(await page.$('>>> .progress p')), 'the end of the read');
}

/** Gives the address of a server that lasts as long as the test. */
async function serve(context, respond) {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function secondTab(page) {
  await builder.whenStored(page);
  const tab = await page.browserContext().newPage();
  if (IS_FIREFOX) adapt(tab);
  await tab.goto(page.url());
  await site.find(tab, READY);
  return tab;
}

test('Fix shows why a row was skipped, and the game gets all that the row had', async () => {
  const page = await builder.openBuilder();
  const sheet =
    'Question,Answer,Topic,Level,Seconds,Explanation,Image,Alt\nGas?,carbon dioxide | CO2,Plants,2,soon,Leaves.,leaf.png,A leaf,stray';
  await builder.pickFiles(
    page,
    site.fileWith('q.csv', sheet),
    site.fileWith('leaf.png', builder.PNG),
  );
  await press(page, 'Fix: q.csv, row 2');
  await site.expectText(page, '.editor .reason', /^q.csv, row 2: It has more cells/);
  await fill(page, '#question-seconds', '20');
  const [{ key, topic, level, seconds, working, prompt }] = projectIn(
    (await builder.download(page)).bytes,
  ).own.questions;
  assert.deepEqual(
    [key.accepted, topic, level, seconds, working, plainText(prompt)],
    [['carbon dioxide', 'CO2'], 'Plants', 'middling', 20, [['Leaves.']], 'Gas? A leaf'],
  );
});

test('Download reads the paste box, tells what is skipped, and gives one file for a double click', async () => {
  const page = await builder.openBuilder();
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.files = 0;
    URL.createObjectURL = (blob) => (window.files++, createObjectURL(blob));
  });
  await fill(page, '#pasted', 'Some notes');
  await press(page, 'Download the SCORM zip');
  await site.expectText(page, '.message', /No questions were found.* Correct the pasted text/);
  await site.find(page, '#pasted:focus');
  await fill(page, '#pasted', 'Question,Answer\nVienna’s river?,');
  await press(page, 'Download the SCORM zip');
  await site.expectText(page, '.message', /^None of your questions can be played yet/);

  await fill(page, '#pasted', ONE_FAULTY);
  const button = await site.button(page, 'Download the SCORM zip');
  const file = await site.downloadedBy(() =>
    button.evaluate((each) => [each.click(), each.click()]),
  );
  assert.deepEqual(promptsIn(file), ['Cairo’s river?']);
  await site.expectText(page, '.message', /^Downloaded .* 1 skipped question is left out/);
  await site.expectText(page, '.sharing .caution', /^1 skipped question is left out/);

  await fill(page, '#game-title', 'Rivers');
  await button.evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await site.downloadedBy(() => button.click({ count: 2 }));
  await site.expectText(page, '.message', /^Downloaded rivers/);
  assert.equal(await page.evaluate(() => window.files), 2);
});

test('Download waits for a picture that the pasted rows have on the web', async (context) => {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  const host = await serve(context, (_, response) => answer(response));
  const page = await builder.openBuilder();
  await fill(page, '#pasted', `Question,Answer,Image\nWhich?,dot,${host}dot.png`);
  const file = await site.downloadedBy(async () => {
    await press(page, 'Download the SCORM zip');
    await site.expectText(page, '.message', /^Waiting for pictures/);
    (await asked).writeHead(200, { 'access-control-allow-origin': '*' }).end(builder.PNG);
  });
  assert.equal(Object.keys(projectIn(file.bytes).own.pictures).length, 1);
});

test('a snippet, a frame and a link are copied with the rows that are in the paste box', async () => {
  const page = await builder.openBuilder();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await builder.choose(page, 'destination', 'wordpress');
  await fill(page, '#host', 'https://example.org/chalkplay/');
  for (const [at, route] of ['snippet', 'frame', 'link'].entries()) {
    await builder.choose(page, 'route', route);
    await fill(page, '#pasted', `Question,Answer\nThe ${route}?,yes`);
    assert.equal(await page.$('>>> chalk-copy textarea'), null);
    await press(page, `Copy the ${route}`);
    await site.expectText(page, 'chalk-copy [role=status]', /Copied/);
    const { questions } = bankIn(await page.evaluate(() => window.copied));
    assert.equal(questions.length, at + 1);
  }
});

test('a class opens with the rows that are in the paste box, and is told what is skipped', async () => {
  const server = await rooms.serve();
  const teacher = await site.newPage();
  await teacher.goto(`${server.url}/class`);
  await site.find(teacher, READY);
  await fill(teacher, '#pasted', 'Question,Answer\nVienna’s river?,');
  await press(teacher, 'Get a room code');
  await site.expectText(teacher, '.planning .caution', /^None of your questions/);
  await fill(teacher, '#pasted', ONE_FAULTY);
  await teacher.evaluate(() => {
    const { fetch } = window;
    window.fetch = (address, options) => ((window.sent ??= options?.body), fetch(address, options));
  });
  await press(teacher, 'Get a room code');
  await site.find(teacher, '.invitation .code');
  await site.expectText(teacher, '.message', /^1 skipped question is left out/);
  const { questions } = bankIn(await teacher.evaluate(() => window.sent));
  assert.deepEqual(
    questions.map(({ prompt }) => plainText(prompt)),
    ['Cairo’s river?'],
  );
});

for (const tag of ['game-builder', 'class-dashboard']) {
  test(`two tabs of ${tag} each keep their own work, and a third can open either`, async () => {
    const first = await site.visit(`<meta charset="utf-8"><${tag}></${tag}>${site.MODULE}`);
    const workIn = async (page) => [
      await valueOf(page, '#game-title'),
      (await listed(page)).length,
    ];
    await site.find(first, READY);
    await fill(first, '#game-title', 'Rivers');
    await paste(first, ONE_FAULTY);
    const second = await secondTab(first);
    assert.deepEqual(await workIn(second), ['Rivers', 1]);
    await fill(second, '#game-title', 'More rivers');
    await site.expectText(second, '.message', /separate draft/);
    await paste(second, builder.RIVERS);
    await reload(second);
    assert.deepEqual(await workIn(second), ['More rivers', 5]);

    await first.bringToFront();
    await reload(first);
    assert.deepEqual(await workIn(first), ['Rivers', 1]);
    // A reload leaves no copy behind.
    await fill(first, '#game-title', 'Few rivers');
    await site.expectText(first, '.drafts summary', /\(1\)$/);

    const third = await secondTab(first);
    assert.deepEqual(await workIn(third), ['Few rivers', 1]);
    await builder.click(third, '.drafts summary');
    await press(third, 'Delete: More rivers');
    await press(third, 'Undo');
    await builder.click(third, '.drafts summary');
    await press(third, 'Open: More rivers');
    await site.expectText(third, '.drafts .about', /^Few rivers 2 questions/);
    assert.deepEqual(await workIn(third), ['More rivers', 5]);
  });
}

test('a gap is deleted with its answers, and a sheet that is pasted again leaves the edit', async () => {
  const page = await builder.openBuilder();
  const text = JSON.stringify([{ prompt: '___, ___, ___', gaps: ['one', 'two', 'three'] }]);
  await paste(page, text);
  await builder.click(page, '.kept .edit');
  await (
    await site.find(page, '#prompt:focus')
  ).evaluate((field) => field.setSelectionRange(7, 14));
  await page.keyboard.press('Backspace');
  await site.expectText(page, '.deleted-gaps', /deleted gap: two\./);
  await press(page, 'Save question');
  await paste(page, text);
  await site.expectText(page, '.message', /1 differs here, and stays as you have it/);
  assert.deepEqual(await listed(page), ['_____, _____ Answer: one; three · General']);
});

const projectOf = async (sheet) => ({
  game: 'quiz-ladder-board',
  title: 'Quiz',
  settings: {},
  own: { questions: (await readBank(sheet)).questions, pictures: {} },
});

test('a game that is opened again is offered in the format that it was made in', async () => {
  const page = await builder.openBuilder();
  for (const format of ['scorm2004', 'html', 'scorm12', 'scorm2004']) {
    const bytes = packageOf(await projectOf(builder.RIVERS), format, LIBRARY, ENGLISH);
    await builder.pickFiles(page, site.fileWith('game', bytes));
    await site.find(page, `[name=route][value=${format}]:checked`);
  }
  assert.equal(packageIn((await builder.download(page)).bytes).scorm, '2004');
});

test('a snippet resumes its own game, and not that of the quiz which it replaced', async () => {
  const snippetOf = async (sheet) =>
    pastedText(await projectOf(sheet), 'snippet', site.address('/dist/'), ENGLISH);
  const page = await site.visit('');
  const show = async (snippet) => {
    await page.reload();
    await page.evaluate(
      (markup) => document.body.append(document.createRange().createContextualFragment(markup)),
      snippet,
    );
  };
  await show(await snippetOf(builder.RIVERS));
  await site.press(page, 'Start game');
  await site.find(page, '.next');
  await play(page, { actions: 2 });
  await show(await snippetOf('Question,Answer\nWho built Rome?,Romulus'));
  await site.button(page, 'Start game');
  await show((await snippetOf(builder.RIVERS)).repeat(2));
  await site.button(page, 'Resume');
  await site.button(page, 'Start game');
});

test('a frame on the files to host asks for no other file', async (context) => {
  const files = unzipSync(hostedZip(LIBRARY));
  const asked = [];
  const host = await serve(context, ({ url }, response) => {
    const name = url.slice(1).split('?')[0];
    asked.push(name);
    const type = name.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(files[name] ? 200 : 404, { 'content-type': type }).end(files[name]);
  });
  const page = await site.visit(
    pastedText(await projectOf(builder.RIVERS), 'frame', host, ENGLISH),
  );
  await site.button(await page.waitForFrame((each) => each.url().includes('player')), 'Start game');
  assert.deepEqual(asked.sort(), ['chalkplay.classic.js', 'player.html', 'player.js']);
});
