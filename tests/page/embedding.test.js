import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import * as builder from '../helpers/builder.js';
import { play, stateIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const base64url = (text) => Buffer.from(text).toString('base64url');

for (const [name, script] of Object.entries({ module: site.MODULE, classic: site.CLASSIC })) {
  test(`with the ${name} script, a div gets its element, now or later, and only once`, async () => {
    const page = await site.visit(`${script}${site.CLASSIC}
      <div data-chalkplay="tile-puzzle" data-difficulty="normal" data-autostart data-daily="false"
        data-id="p" data-onclick="ran = 1" data-style="color: red">Loading</div>`);
    await site.find(page, '.tray');
    assert.equal(
      await page.$eval('div', (div) =>
        div.innerHTML.replace(/<|>.*/g, '').split(' ').sort().join(' '),
      ),
      'autostart="" difficulty="normal" id="p" tile-puzzle',
    );
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<p><span data-chalkplay="winners-board" data-for="p"></span>',
      ),
    );
    await site.expectText(page, 'span > winners-board >>> h3', /Tile Puzzle/);
    assert.equal((await page.$$('tile-puzzle')).length, 1);
  });

  test(`with the ${name} script, a div’s mistakes are named`, async () => {
    const page =
      await site.visit(`${script}<div id="a" data-chalkplay="script" data-src="x.js">.</div>
      <div id="b" data-chalkplay="escape-board" data-settings="e30x">.</div>
      <div id="c" data-chalkplay="escape-board" data-bank="packed-H4sIAAAA">.</div>`);
    await site.expectText(page, '#a', /has no “script”/);
    await site.expectText(page, '#b', /data-settings is damaged/);
    await site.expectText(page, '.problem', /damaged or cut short/);
    assert.equal((await site.heard(page, 'game-error')).length, 3);
  });
}

test('a div takes any question file, and any setting, as base64url', async () => {
  const settings = base64url(JSON.stringify({ players: 'Zoë :)', autostart: '' }));
  const page =
    await site.visit(`${site.MODULE}<div data-chalkplay="quiz-ladder-board" data-seed="div"
    data-settings="${settings}" data-bank="${base64url('Größter Ozean? {=Pazifik ~Atlantik}')}">.</div>`);
  await site.playUntilQuestion(page);
  assert.match(await site.textOf(page, '.card'), /Zoë :\).*Größter Ozean\?/);
});

/** The page is on `localhost` and the player on `127.0.0.1`, which are two sites. */
async function framed(query, attributes = 'width="800" height="500"') {
  const page = await site.newPage();
  const ours = site.address('').replace('127.0.0.1', 'localhost');
  const source = site.address(`/dist/player.html?${query.replace('OURS', ours)}`);
  const listen = `<script>const got = []; onmessage = ({ data }) => got.push(data)</script>`;
  await page.goto(
    site
      .publish(`${listen}<iframe ${attributes} src="${source}"></iframe>`)
      .replace('127.0.0.1', 'localhost'),
  );
  const frame = await page.waitForFrame((each) => each.url().includes('player'));
  return { frame, got: () => page.evaluate('got') };
}

test('the player fits its frame, and passes every event to the origin that is named', async () => {
  const { frame, got } = await framed(
    'game=quiz-ladder-board&players=Ana&seed=1&autostart&origin=OURS/lesson',
  );
  await site.find(frame, '.next');
  assert.equal(await frame.evaluate('document.documentElement.scrollHeight'), 500);
  await play(frame);
  const end = await site.until(async () => (await got()).find(({ type }) => type === 'game-end'));
  assert.deepEqual(end, {
    source: 'chalkplay',
    type: 'game-end',
    detail: (await site.heard(frame, 'game-end'))[0],
  });
  assert.deepEqual(
    [...new Set((await got()).map(({ type }) => type))].sort(),
    ['answer', 'change', 'end', 'score', 'start'].map((name) => `game-${name}`),
  );
});

for (const origin of ['', '&origin=https://elsewhere.example']) {
  test(`with “${origin}”, the page around hears no event`, async () => {
    const { frame, got } = await framed(`game=tile-puzzle&autostart${origin}`);
    await site.find(frame, '.tray');
    await play(frame, { actions: 1 });
    await frame.evaluate(() => parent.postMessage('last', '*'));
    await site.until(async () => (await got()).includes('last'));
    assert.deepEqual(await got(), ['last']);
  });
}

test('in a narrow frame, the player asks for the height that it needs', async () => {
  const { frame, got } = await framed('game=escape-board', 'width="320" height="200"');
  await site.button(frame, 'Start game');
  await site.until(async () => {
    const height = await frame.evaluate('document.documentElement.scrollHeight');
    return Math.abs((await got()).at(-1)?.height - height) <= 1;
  });
  assert.equal((await got()).at(-1).subject, 'lti.frameResize');
});

test('a player that loads in a hidden frame keeps the height that the page gave it', async () => {
  const { frame, got } = await framed(
    'game=quiz-ladder-board&autostart',
    'width="800" height="500" hidden',
  );
  await site.until(() => frame.evaluate(() => !!document.querySelector('quiz-ladder-board')));
  await frame.page().$eval('iframe', (element) => (element.hidden = false));
  await site.find(frame, '.next');
  await play(frame, { actions: 1 });
  await frame.evaluate(() => parent.postMessage('last', '*'));
  await site.until(async () => (await got()).includes('last'));
  assert.deepEqual(await got(), ['last']);
});

test('a second link, which differs only in its questions, replaces the first', async () => {
  const page = await site.newPage();
  const linkTo = (text) =>
    site.address(`/dist/player.html?game=escape-board#bank=${base64url(text)}`);
  await page.goto(linkTo('One? {=1}'));
  await site.expectText(page, '.report', /^1 question/);
  const loaded = new Promise((resolve) => page.once('load', resolve));
  await page.evaluate((link) => void (location.href = link), linkTo('One? {=1}\n\nTwo? {=2}'));
  await loaded;
  await site.expectText(page, '.report', /^2 questions/);
});

test('the player works in a sandboxed frame', async () => {
  const { frame } = await framed(
    'game=tile-puzzle&autostart&difficulty=hard',
    'sandbox="allow-scripts" width="800" height="500"',
  );
  await site.find(frame, '.tray');
  assert.equal((await stateIn(frame)).deal.board.length, 49);
});

test('the player’s address cannot make it run script', async () => {
  const run = 'window.ran=1';
  const tag = `<img src=x onerror="${run}">`;
  const page = await site.newPage();
  for (const [fields, shown] of [
    [{ game: 'script', src: `data:,${run}` }, /names no game/],
    [{ game: 'game-builder' }, /names no game/],
    [{ game: 'tile-puzzle', origin: '*' }, /“origin” cannot be “\*”/],
    [{ game: 'escape-board', questions: `javascript:${run}` }, /question file/],
    [{ game: 'escape-board', map: tag }, /cannot start/],
    [
      {
        game: 'escape-board',
        title: tag,
        players: tag,
        onfocus: run,
        autofocus: '',
        tabindex: 0,
        chalkplay: 'script',
        settings: base64url(JSON.stringify({ onclick: run, innerHTML: tag })),
      },
      /Who is playing/,
    ],
  ]) {
    await page.goto(site.address(`/dist/player.html?${new URLSearchParams(fields)}`));
    await site.expectText(page, fields.game === 'escape-board' ? '.frame' : 'main', shown);
    assert.equal(await page.evaluate('window.ran'), undefined);
    assert.deepEqual(await page.$$('>>> img, [onfocus], [onclick], [autofocus]'), []);
  }
});

test('the player fetches questions without the visitor’s cookies', async () => {
  const page = await site.visit('<script>document.cookie = "session=secret"</script>');
  const sent = [];
  const listen = ({ url, headers }) => url === '/private.csv' && sent.push(headers.cookie);
  site.onRequest(listen);
  await page.goto(site.address('/dist/player.html?game=escape-board&questions=/private.csv'));
  await site.expectText(page, '.problem', /not found/);
  assert.deepEqual(sent, [undefined]);
});

test('the files to host, which the builder gives, are all that the player needs', async () => {
  const teacher = await builder.openBuilder();
  await builder.choose(teacher, 'destination', 'wordpress');
  const { bytes } = await builder.download(teacher, 'Download the files to host');
  const folder = dirname(site.fileWith('empty', ''));
  for (const [name, data] of Object.entries(unzipSync(bytes)))
    writeFileSync(join(folder, name), data);
  const page = await site.newPage();
  await page.goto(`${pathToFileURL(join(folder, 'player.html'))}?game=tile-puzzle&autostart`);
  await site.find(page, '.tray');
  await play(page);
  await site.find(page, '.outcome');
});
