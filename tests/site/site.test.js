// The site that `npm run release` wrote, under a deep path on a plain host.
import { DomUtils, parseDocument } from 'htmlparser2';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { readDownloadLink } from '../../scripts/release/site/download-link.js';
import { frontPage } from '../../scripts/release/site/front-page.js';
import { isOnlyNearby } from '../../src/runtime/room/addresses.ts';
import * as builder from '../helpers/builder.js';
import { stateIn } from '../helpers/playing.js';
import { rightResponseTo } from '../helpers/responses.js';
import * as site from '../helpers/site.js';
import { expectQuestion, promptIn } from '../helpers/sprint-pages.js';
import { startStaticHost } from './static-host.js';

const FOLDER = join(ROOT, 'build/site');
const FILES = readdirSync(FOLDER, { recursive: true }).map((path) => path.replaceAll(sep, '/'));

const PATHS = ['/school/maths/games/', '/moved/'];
const host = await startStaticHost(FOLDER, PATHS);
const [HOME, MOVED] = PATHS.map((path) => host.origin + path);
after(host.close);

const strays = [];
afterEach(() => assert.deepEqual(strays.splice(0), []));

/** The test fails if the page asks for a file that is not there, or for any on another site. */
async function open(address, viewport) {
  const page = await site.newPage(viewport);
  const isAllowed = (url) =>
    !url.startsWith('http') || [HOME, MOVED, site.address('/')].some((at) => url.startsWith(at));
  page.on('request', (request) => isAllowed(request.url()) || strays.push(request.url()));
  page.on('response', (response) => {
    if (response.status() >= 400 && response.url().startsWith(host.origin))
      strays.push(response.url());
  });
  await page.goto(address);
  return page;
}

const linkNamed = (page, name) => page.waitForSelector(`::-p-aria([name="${name}"][role="link"])`);
const follow = async (page, name) => (await linkNamed(page, name)).click();
const fitsItsWidth = (page) => page.evaluate(() => document.body.scrollWidth <= innerWidth);

test('every address on the site is relative, and leads to a file and its anchor', () => {
  const pages = new Map(
    FILES.filter((path) => path.endsWith('.html')).map((path) => {
      const { children } = parseDocument(readFileSync(join(FOLDER, path), 'utf8'));
      return [path, DomUtils.findAll(() => true, children).map(({ attribs }) => attribs)];
    }),
  );
  function isDead(from, { href, src }) {
    const address = href ?? src;
    // The manual may cite another site, but no page may load anything from one.
    if (address === undefined || /^(data:|https:)/.test(href) || address === '#') return false;
    const { pathname, hash } = new URL(address, HOME + from);
    const path = (host.origin + pathname).replace(HOME, '');
    if (!address || /^(\/|\w+:)/.test(address) || !FILES.includes(path)) return true;
    const name = decodeURIComponent(hash.slice(1));
    return !!name && !pages.get(path).some((each) => [each.id, each['data-game']].includes(name));
  }
  const dead = [...pages].flatMap(([path, elements]) =>
    elements.filter((each) => isDead(path, each)).map(({ href, src }) => `${path}: ${href ?? src}`),
  );
  assert.ok(pages.has('guide/index.html') && pages.has('guide/server/hosting.html'));
  assert.deepEqual(dead, []);
});

test('the site holds nothing of the server’s, and nothing that Jekyll would drop', () => {
  const ofServer =
    /^dist\/(cli|lib|pages|(parts\/)?(admin|join|login|teach|learn|launch)\b)|\.node$/;
  assert.deepEqual(
    FILES.filter((path) => ofServer.test(path) || /(^|\/)[_.]/.test(path)),
    ['.nojekyll'],
  );
});

test('the site’s library holds no source map, and names none', () => {
  const library = FILES.filter((path) => /^dist\/.*\.(js|map)$/.test(path));
  const namesMap = (path) =>
    /\/\/# sourceMappingURL=\S+\.map/.test(readFileSync(join(FOLDER, path), 'utf8'));
  assert.ok(library.includes('dist/chalkplay.js'));
  assert.deepEqual(
    library.filter((path) => path.endsWith('.map') || namesMap(path)),
    [],
  );
});

test('the front page links to a download only when it is told of one', () => {
  const address = 'https://example.org/chalkplay-darwin-arm64.zip';
  const told = frontPage([readDownloadLink(address)]);
  assert.match(told, new RegExp(`href="${address}"[^>]*>Download for macOS \\(Apple silicon\\)`));
  assert.doesNotMatch(frontPage([]), /\.zip/);
  assert.throws(() => readDownloadLink('chalkplay-linux-x64.zip'), /takes an address such as/);
});

test('one press starts a sprint, a reload comes back to it, and Back leaves it', async () => {
  const page = await open(`${HOME}index.html`);
  for (const [width, height] of [
    [320, 640],
    [1366, 657],
    [800, 500],
  ]) {
    await page.setViewport({ width, height });
    for (const name of ['Play now', 'Play Escape', 'Play Tile Puzzle']) {
      const box = await (await linkNamed(page, name)).boundingBox();
      assert.ok(box.y + box.height <= height, `${name} at ${width}`);
    }
    assert.ok(await fitsItsWidth(page));
  }
  assert.deepEqual(await site.violationsIn(page), []);

  await follow(page, 'Play now');
  await expectQuestion(page, 1);
  await site.find(page, '.sprint-card :focus');
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.deepEqual(await site.violationsIn(page), []);
  await site.change(page, () => page.keyboard.type('77777\n'));
  const prompt = await promptIn(page);
  await page.reload();
  await site.find(page, '.sprint-card.settled');
  assert.equal(await promptIn(page), prompt);

  await page.goBack();
  for (const [name, tag] of Object.entries({
    Escape: 'escape-board',
    'Tile Puzzle': 'tile-puzzle',
  })) {
    await follow(page, `Play ${name}`);
    await site.find(page, `${tag} >>> .sprint-card`);
    await follow(page, 'Chalkplay');
    await site.expectText(page, '.fan :focus', new RegExp(name));
  }
});

test('a reload keeps a finished game’s results, and Play starts a new game', async () => {
  const page = await open('about:blank');
  // The game is cut down to one typed question, before the page's own script has run.
  await page.evaluateOnNewDocument(() =>
    document.addEventListener('readystatechange', () => {
      const game = document.querySelector('template').content.firstElementChild;
      game.setAttribute('goal', '1');
      game.setAttribute('topics', 'multiply-facts');
    }),
  );
  await page.goto(`${HOME}index.html#quiz-ladder-board`);
  await site.find(page, '.sprint-card :focus');
  const { runners } = await stateIn(page);
  await page.keyboard.type(`${rightResponseTo(runners[0].phase.question.key)}\n`);
  await site.button(page, 'Play again');
  await page.reload();
  await site.button(page, 'Play again');
  await page.goto(`${HOME}index.html`);
  await follow(page, 'Play now');
  await expectQuestion(page, 1);
});

test('with the network cut, Play says what is wrong', async () => {
  const page = await open(`${HOME}index.html?lang=es`);
  await page.setOfflineMode(true);
  await follow(page, 'Jugar ya');
  await site.expectText(page, '[role=alert]', /Comprueba la conexión/);
});

test('the front page is in Spanish, and its snippet plays on another site', async () => {
  const page = await open(`${HOME}index.html`, site.PHONE);
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await Promise.all([page.waitForNavigation(), follow(page, 'Español')]);
  assert.deepEqual(await site.violationsIn(page), []);
  const snippet = await site.textOf(page, '.snippet code');
  await follow(page, 'Jugar ya');
  await site.expectText(page, '.sprint-card h2', /Pregunta 1/);

  const other = await open(site.publish(snippet));
  await site.press(other, 'Start game');
  await expectQuestion(other, 1);
});

test('the guide fits a phone, and passes axe', async () => {
  const page = await open(`${HOME}guide/index.html`, { width: 320, height: 640 });
  assert.deepEqual(await site.violationsIn(page), []);
  for (const path of FILES.filter((each) => /^guide\/.*\.html$/.test(each))) {
    await page.goto(HOME + path);
    assert.ok(await fitsItsWidth(page), path);
  }
});

async function chooseRoute(page, route) {
  await site.find(page, '.desk:not([inert])');
  await builder.choose(page, 'destination', 'own');
  await builder.choose(page, 'route', route);
}

test('the builder’s link, frame and snippet play on another site, with nothing typed', async () => {
  const teacher = await open(`${HOME}builder.html?lang=es`, { width: 1280, height: 800 });
  await site.find(teacher, '.desk:not([inert])');
  await builder.fill(teacher, '#topic-search', 'tablas');
  await builder.click(teacher, '[data-topic=times-tables] input');

  async function playEach(routes, prompt) {
    for (const route of routes) {
      await chooseRoute(teacher, route);
      const text = await builder.valueOf(teacher, 'chalk-copy textarea');
      const page = await open(route === 'link' ? text : site.publish(text));
      const frame =
        route === 'frame' ? await page.waitForFrame((each) => each.url().includes('player')) : page;
      await (await site.find(frame, 'chalk-setup .primary')).click();
      await site.expectText(frame, '.sprint-card h2', /Pregunta 1/);
      assert.match(await promptIn(frame), prompt);
      await page.close();
    }
  }
  await playEach(['snippet', 'link'], /\d/);
  await builder.press(teacher, 'Desmarcar todo');
  await builder.pickFiles(teacher, site.fileWith('rivers.csv', builder.RIVERS));
  await playEach(['snippet', 'frame'], /river|continents|sea/);
});

test('the builder’s address follows the site, gives way to a typed one, and is not on a disk', async () => {
  const page = await open(`${HOME}builder.html`, { width: 1280, height: 800 });
  const address = () => builder.valueOf(page, '#host');
  await chooseRoute(page, 'link');
  assert.equal(await address(), `${HOME}dist/`);
  const words = await site.textOf(page, '.sharing');
  assert.doesNotMatch(words, /web server|files to host/);
  assert.match(words, /works only on this computer/);

  await builder.whenStored(page);
  await page.goto(`${MOVED}builder.html`);
  await site.find(page, '#host');
  assert.equal(await address(), `${MOVED}dist/`);

  await builder.fill(page, '#host', 'https://example.org/games/');
  await builder.reload(page);
  assert.match(await builder.valueOf(page, 'chalk-copy textarea'), /^https:\/\/example.org\/games/);
  await builder.fill(page, '#host', '');
  assert.equal(await address(), '');
  assert.ok((await builder.valueOf(page, 'chalk-copy textarea')).startsWith(`${MOVED}dist/`));
  await Promise.all([page.waitForNavigation(), follow(page, 'Guide')]);
  await site.expectText(page, 'h1', /teachers/);

  await page.goto(pathToFileURL(join(FOLDER, 'builder.html')).href);
  await chooseRoute(page, 'link');
  assert.equal(await address(), '');
  await site.button(page, 'Download the files to host');
});

test('a private network’s address is told from a public one', () => {
  const nearby = ['10.0.0.7', '172.16.4.1', '192.168.1.20', '[fd12::1]', 'maths-pc', 'pc.local'];
  const others = ['172.32.0.1', '203.0.113.9', '[2001:db8::1]', 'example.org', '10.example.org'];
  const found = [...nearby, ...others].filter((name) => isOnlyNearby(new URL(`http://${name}`)));
  assert.deepEqual(found, nearby);
});

test('Storybook shows its pictures, follows a link, and runs a game’s worker', async () => {
  const page = await open(`${HOME}storybook/index.html`, { width: 1280, height: 800 });
  const frame = await page.waitForFrame((each) => each.url().includes('iframe.html'));
  await site.find(frame, '.games img');
  await frame.waitForFunction(() => [...document.images].every((image) => image.naturalWidth));
  await Promise.all([page.waitForNavigation(), frame.click('.games a')]);
  assert.ok(page.url().startsWith(`${HOME}storybook/index.html?path=`));

  await Promise.all([
    page.waitForRequest((request) => /storybook\/assets\/worker-/.test(request.url())),
    page.goto(`${HOME}storybook/iframe.html?id=games-tile-puzzle--hint`),
  ]);
  await site.find(page, '.nudge');
});
