import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonPage } from '../../scripts/lib/serve.js';
import { projectIn } from '../../src/packaging/page.ts';
import * as builder from '../helpers/builder.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const { listed, reload, valueOf } = builder;
const focusIn = (page) =>
  page.$eval('game-builder', ({ shadowRoot: { activeElement: at } }) => at?.id || at?.className);

/** The frame is made anew after each change. */
const previewWith = (page, selector) =>
  site.until(async () => {
    const frame = await (await page.$('>>> iframe'))?.contentFrame().catch(() => null);
    return (await frame?.$(selector).catch(() => null)) && frame;
  });

test('the lesson page has the builder, whose preview follows the form and can be played', async () => {
  const page = await site.visit(lessonPage(), { width: 1280, height: 800 });
  await previewWith(page, 'quiz-ladder-board[pace=sprint][computers="1"]');
  await builder.chooseClassic(page);
  await previewWith(page, 'quiz-ladder-board[min-questions="10"]');
  await builder.choose(page, 'game', 'tile-puzzle');
  await (await site.find(page, '#difficulty')).select('normal');
  const frame = await previewWith(page, 'tile-puzzle[difficulty=normal]');
  await site.press(frame, 'Start game');
  await site.find(frame, '.tray');
  await play(frame);
  await site.find(frame, '.outcome');
  assert.deepEqual(await site.heard(page, 'game-end'), []);
});

test('the focus stays in the preview when a change that was just made replaces it', async () => {
  const page = await builder.openBuilder();
  const changeAndEnter = (minutes) =>
    page.$eval(
      '>>> #minutes',
      (field, minutes) => {
        field.value = minutes;
        for (const name of ['input', 'change'])
          field.dispatchEvent(new Event(name, { bubbles: true }));
        const game = field.getRootNode().querySelector('iframe').contentDocument;
        game.querySelector('[data-packaged]').shadowRoot.querySelector('button').focus();
      },
      minutes,
    );
  const focused = () =>
    page.$eval('game-builder', ({ shadowRoot: { activeElement: at } }) =>
      at?.matches('iframe') ? 'the game' : at?.textContent.trim(),
    );
  // The sprint that the builder opens on stays in the preview for a moment after Classic is chosen.
  await site.button(await previewWith(page, '[data-packaged]:not([pace=sprint])'), 'Start game');
  await changeAndEnter('5');
  await site.button(await previewWith(page, '[minutes="5"]'), 'Start game');
  assert.equal(await focused(), 'the game');
  await changeAndEnter('ten');
  await site.expectText(page, '.stage', /cannot be “ten”/);
  assert.equal(await focused(), 'Restart');
  await builder.fill(page, '#minutes', '6');
  await previewWith(page, '[minutes="6"]');
  assert.equal(await focusIn(page), 'minutes');
});

test('built-in topics are found, sampled, ticked and copied', async () => {
  const page = await builder.openBuilder();
  const countOf = async (selector) => (await page.$$(`>>> ${selector}`)).length;
  const expectTicked = (pattern) => site.expectText(page, '.ticked-panel', pattern);
  const facts = '[data-family=multiply-facts]';
  await expectTicked(/^Nothing is ticked, so the game asks the three graph topics/);
  assert.equal(await countOf('.family-sample'), 0);

  await builder.fill(page, '#topic-search', 'PARALLELOGRAM complete');
  await site.expectText(page, '.family-sample', /Answer: \S.*Worked solution: \S/);
  assert.equal(await countOf('.family [aria-label^=Copy]'), 0);
  await builder.click(page, '[data-family=parallelogram-corner] input');
  await builder.fill(page, '#topic-search', 'volcano');
  await site.expectText(page, '#topics-found', /^Nothing found/);
  await expectTicked(/only what is ticked\. Cartesian coordinates \(1 of 12\) Untick all$/);

  await builder.fill(page, '#topic-search', 'times tables');
  await builder.click(page, '[data-topic=times-tables] input');
  await previewWith(page, '[topics="parallelogram-corner, times-tables"]');
  const { settings } = projectIn((await builder.download(page)).bytes);
  assert.deepEqual(settings, { topics: 'parallelogram-corner, times-tables' });
  await builder.click(page, '[aria-label^="Untick Cartesian"]');
  await site.find(page, '.ticked-panel:focus');
  const sample = await site.textOf(page, `${facts} .family-sample`);
  await builder.click(page, `${facts} [aria-label^=Another]`);
  assert.notEqual(await site.textOf(page, `${facts} .family-sample`), sample);

  const copy = () => builder.click(page, `${facts} [aria-label^=Copy]`);
  await copy();
  await site.expectText(page, '.message', /is copied to your questions.* one is unticked/);
  await expectTicked(/^Half the questions .* Times tables \(\d+ of \d+\)/);
  assert.deepEqual(await site.violationsIn(page), []);
  await builder.press(page, 'Undo');
  await expectTicked(/Times tables Untick all$/);
  assert.deepEqual(await listed(page), []);
  await copy();
  await site.expectText(page, '.message', /is copied/);
  await reload(page);
  await builder.fill(page, '#topic-search', 'times tables');
  await copy();
  await site.expectText(page, '.message', /among your questions already/);
  assert.equal((await listed(page)).length, 1);
  await builder.click(page, `${facts} [aria-label^=Edit]`);
  await site.find(page, '#prompt:focus');
  assert.match(await valueOf(page, '#prompt'), /\[\[a\]\]/);
});

test('a bad option is named at its field, in the form’s words', async () => {
  const page = await builder.openBuilder();
  await builder.fill(page, '#minutes', 'ten');
  await site.expectText(page, '#minutes-note', /“Time limit in minutes” cannot be “ten”/);
  await site.expectText(page, '.stage', /“Time limit in minutes” cannot be “ten”/);
  await builder.fill(page, '#minutes', '2,5');
  await previewWith(page, '[minutes="2,5"]');
  // A graded learner sits alone, and Escape needs two.
  await builder.fill(page, '#computers', '0');
  await builder.choose(page, 'game', 'escape-board');
  await site.expectText(page, '#computers-note', /cannot be “0”/);
});

test('questions are read, fixed, edited, added and removed in place, and outlast a reload', async () => {
  const page = await builder.openBuilder();
  await builder.fill(page, '#game-title', 'Rivers');
  await builder.fill(
    page,
    '#pasted',
    'Question,Answer,Wrong 1\nCairo’s river?,Nile,Congo\nVienna’s river?,,Rhine',
  );
  await builder.press(page, 'Read the pasted questions');
  await site.expectText(page, '.message', /1 question read, 1 skipped/);
  assert.deepEqual(await listed(page, 'skipped'), [
    'Pasted text, row 3: It has no right answer. Vienna’s river?',
  ]);

  await builder.click(page, '.skipped .edit');
  await site.until(async () => (await focusIn(page)) === 'prompt');
  await builder.press(page, 'Save question');
  await site.expectText(page, '.editor [role=alert]', /no right answer/);
  await site.until(async () => (await focusIn(page)) === 'caution');
  await builder.press(page, 'Add an answer');
  await builder.fill(page, '.answers li:nth-child(2) > input', 'Danube');
  await builder.click(page, '.answers li:nth-child(2) .tick input');
  await reload(page);
  assert.equal(await valueOf(page, '.answers li:nth-child(2) > input'), 'Danube');
  assert.deepEqual(await site.violationsIn(page), []);
  await builder.press(page, 'Save question');
  await site.until(async () => (await focusIn(page)) === 'add-question');

  await builder.press(page, 'Edit: Cairo’s river?');
  await builder.fill(page, '#prompt', 'Luxor’s river?');
  // Opening another keeps the one that was open.
  await builder.press(page, 'Write a question');
  await site.until(async () => (await valueOf(page, '#prompt')) === '');
  await builder.fill(page, '#prompt', 'Half of ___ is ___.');
  await builder.fill(page, '#answers-0 li > input', '8');
  await builder.fill(page, '#answers-1 li > input', '4');
  await builder.press(page, 'Save question');
  await builder.press(page, 'Remove: Vienna’s river?');
  await builder.press(page, 'Undo');
  await reload(page);
  assert.deepEqual(await listed(page), [
    'Half of _____ is _____. Answer: 8; 4 · General',
    'Vienna’s river? Answer: Danube · General',
    'Luxor’s river? Answer: Nile · General',
  ]);
  assert.deepEqual(
    [await listed(page, 'skipped'), await valueOf(page, '#game-title')],
    [[], 'Rivers'],
  );
});

const keyOn = async (page, selector) => {
  await (await site.find(page, selector)).focus();
  await page.keyboard.press('Enter');
};

test('a control that goes away hands the focus to its neighbour', async () => {
  const page = await builder.openBuilder();
  const rows = Array.from({ length: 12 }, (_, at) => `Q${at}?,${at}`);
  await builder.fill(page, '#pasted', `Question,Answer\n${rows.join('\n')}`);
  for (const [control, next] of [
    ['.drop > button', '#pasted'],
    ['.message .plain', '#pasted'],
    ['.kept + button', '.kept > :nth-child(11) .edit'],
    ['.kept > :nth-child(3) .plain', '.undo'],
    ['.undo', '.kept > :nth-child(3) .plain'],
    ['chalk-own-questions header button', '.undo'],
    ['.undo', '#add-question'],
    ['#add-question', '#prompt'],
  ]) {
    await keyOn(page, control);
    await site.find(page, `${next}:focus`);
  }
  await (await page.$('>>> .editor [type=file]')).uploadFile(site.fileWith('a.png', builder.PNG));
  await (await site.button(page, 'Remove the picture')).focus();
  await page.keyboard.press('Enter');
  await site.find(page, '.editor .file:focus-within');
});

test('skipped questions that share a line are fixed one at a time', async () => {
  const page = await builder.openBuilder();
  const essay = (text) =>
    `<question type="essay"><questiontext><text>${text}</text></questiontext></question>`;
  await drop(page, 'q.xml', `<quiz>${essay('Why?')}${essay('How?')}</quiz>`);
  await builder.click(page, '.skipped .edit');
  await builder.fill(page, '.answers li > input', 'Because');
  await builder.press(page, 'Save question');
  await site.find(page, '.kept');
  assert.match(String(await listed(page, 'skipped')), /^q.xml, line 1 \(2\): .* How\?$/);
});

test('a large bank is previewed in part, and its preview takes a dropped file too', async () => {
  const page = await builder.openBuilder();
  const names = ['a', 'b', 'c'];
  await builder.pickFiles(
    page,
    site.fileWith(
      'q.csv',
      `Question,Answer,Image\n${names.map((name) => `${name}?,1,${name}.png`).join('\n')}`,
    ),
    ...names.map((name) =>
      site.fileWith(`${name}.png`, Buffer.concat([builder.PNG, Buffer.alloc(300_000, name)])),
    ),
  );
  await site.expectText(page, '.message', /0 skipped\. Read as .*\. Added 3 pictures\./);
  await site.expectText(page, 'chalk-preview .hint', /first 2 of your 3 questions/);
  assert.equal(projectIn((await builder.download(page)).bytes).own.questions.length, 3);
  const frame = await previewWith(page, 'quiz-ladder-board > script');
  await site.until(async () => !(await drop(frame, 'more.csv', builder.RIVERS, 'main')));
  await site.expectText(page, '.message', /^more.csv: 4 questions read/);
});

/** Gives false if the drop was taken. */
function drop(page, name, bytes, target = 'game-builder') {
  return page.$eval(
    target,
    (element, name, base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))], name),
      );
      return element.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    name,
    Buffer.from(bytes).toString('base64'),
  );
}

for (const format of ['scorm12', 'scorm2004', 'html']) {
  test(`the command’s ${format} can be dropped in to edit, and is made again byte for byte`, async () => {
    const settings = { title: 'Flüsse & <Seen>', minutes: 5, map: 'S..?\n...V', muted: '' };
    const questions = ['--questions', site.fileWith('rivers.csv', builder.RIVERS)];
    const { bytes } = builder.pack('escape-board', format, ...questions, ...builder.sets(settings));
    const page = await builder.openBuilder();
    await drop(page, 'old', bytes);
    await site.expectText(page, '.message', /Opened “Flüsse & <Seen>”/);
    assert.deepEqual(
      [(await listed(page)).length, await valueOf(page, '#own-map')],
      [4, settings.map],
    );
    await builder.choose(page, 'destination', 'blackboard');
    await builder.choose(page, 'route', format);
    const made = await builder.download(
      page,
      format === 'html' ? 'Download the HTML file' : undefined,
    );
    assert.match(made.name, /^flüsse-seen\b/);
    assert.ok(made.bytes.equals(bytes));
  });
}

test('a file that cannot be used is named, and the work stays', async () => {
  const page = await builder.openBuilder();
  await builder.pickFiles(page, site.fileWith('rivers.csv', builder.RIVERS));
  const { bytes } = builder.pack(
    'escape-board',
    'html',
    '--questions',
    site.fileWith('q.csv', builder.RIVERS),
  );
  await drop(page, 'cut.html', bytes.subarray(0, bytes.indexOf('packed-') + 100));
  await site.expectText(page, '.message', /^cut.html: This Chalkplay file is damaged/);
  await drop(page, 'notes.pdf', '%PDF-1.7');
  await site.expectText(page, '.message', /^notes.pdf: This is not a kind of question file/);
  assert.equal((await listed(page)).length, 4);
});

test('pictures are copied in from the web or from a dropped file, and never left outside', async () => {
  const onTheWeb = site.publish('');
  const page = await builder.openBuilder();
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url() === onTheWeb
      ? request.respond({ body: builder.PNG, headers: { 'access-control-allow-origin': '*' } })
      : request.continue(),
  );
  await drop(
    page,
    'q.csv',
    `Question,Answer,Image\nWeb?,1,${onTheWeb}\nBeside?,2,img/Dot.png\nLost?,3,lost.png`,
  );
  await site.expectText(page, 'chalk-own-questions header', /^1 question ready, 2 waiting/);
  await drop(page, 'dot.png', builder.PNG);
  await site.expectText(page, 'chalk-own-questions header', /^2 questions ready, 1 waiting/);
  assert.match((await listed(page))[0], /left out until you give its picture, “lost.png”/);
  assert.match(await site.textOf(page, '.sharing .caution'), /^1 question is left out/);
  const { own } = projectIn((await builder.download(page)).bytes);
  assert.deepEqual(
    own.questions.map(({ prompt }) => prompt[0]),
    ['Web?', 'Beside?'],
  );
  assert.equal(Object.keys(own.pictures).length, 1);
});

test('every platform has steps for each of its routes, and all of it fits a phone', async () => {
  const page = await builder.openBuilder(site.PHONE);
  const valuesOf = (name) =>
    page.$$eval(`>>> [name=${name}]`, (all) => all.map(({ value }) => value));
  const destinations = await valuesOf('destination');
  assert.equal(destinations.length, 7);
  for (const destination of destinations) {
    await builder.choose(page, 'destination', destination);
    for (const route of await valuesOf('route')) {
      await builder.choose(page, 'route', route);
      assert.match(await site.textOf(page, '.how'), /\w.{30}/);
      assert.equal(await page.$eval('>>> .desk', (desk) => desk.scrollWidth - desk.clientWidth), 0);
    }
  }
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  assert.deepEqual(await site.violationsIn(page), []);
});

test('the builder’s snippet, frame and link each play from the folder that the teacher names', async () => {
  const teacher = await builder.openBuilder();
  await builder.pickFiles(teacher, site.fileWith('rivers.csv', builder.RIVERS));
  await builder.fill(teacher, '#players', 'Ana :), Ben (y)');
  await builder.choose(teacher, 'destination', 'wordpress');
  await builder.fill(teacher, '#host', 'my site');
  await site.expectText(teacher, '#host-note', /full address/);
  await builder.fill(teacher, '#host', site.address('/dist/chalkplay.js'));
  for (const route of ['snippet', 'frame', 'link']) {
    await builder.choose(teacher, 'route', route);
    const text = await valueOf(teacher, 'chalk-copy textarea');
    // What Moodle's filters would turn into markup.
    assert.doesNotMatch(text, /[{}[\]\\$]|:\)|\(y\)/);
    const page = await site.newPage();
    await page.goto(route === 'link' ? text : site.publish(text));
    const frame =
      route === 'frame' ? await page.waitForFrame((each) => each.url().includes('player')) : page;
    await site.press(frame, 'Start game');
    await site.find(frame, '.next');
    await play(frame, { answers: 1 });
    assert.deepEqual((await site.heard(frame, 'game-start'))[0].players, ['Ana :)', 'Ben (y)']);
    assert.ok(builder.RIVERS.includes((await site.heard(frame, 'game-answer'))[0].question.prompt));
    await page.close();
  }
  await teacher.bringToFront();
  await builder.press(teacher, 'Write a question');
  await site.expectText(teacher, '.sharing .caution', /still open/);
});
