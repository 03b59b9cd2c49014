// An older browser is stood in for by taking away one of the features that the library looks for.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from '../../scripts/lib/run.js';
import * as rooms from '../helpers/rooms.js';
import * as site from '../helpers/site.js';

const ENGLISH = /^This browser is too old .* Chrome 109, Edge 109, Firefox 112, Safari 16 or newer/;
const SPANISH = /^Este navegador es demasiado antiguo .* Chrome 109/;

const AGEING = {
  chrome: () => delete window.MathMLElement,
  firefox: () => delete HTMLElement.prototype.inert,
  safari: () => (CSS.supports = (property) => property !== 'container-type'),
};

async function oldPage(age = AGEING.firefox) {
  const page = await site.newPage();
  await page.evaluateOnNewDocument(age);
  return page;
}

function packed(format, ...settings) {
  const file = join(site.scratch, `old-${format}`);
  const flags = ['--format', format, '--out', file, ...settings.flatMap((each) => ['--set', each])];
  execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'pack', 'tile-puzzle', ...flags]);
  const bytes = readFileSync(file);
  return strFromU8(format === 'html' ? bytes : unzipSync(bytes)['index.html']);
}

test('both scripts put a message in each element, in its language, and run nothing', async () => {
  for (const [scripts, age] of [
    [site.MODULE, AGEING.chrome],
    [site.CLASSIC, AGEING.safari],
    [site.MODULE + site.CLASSIC, AGEING.firefox],
  ]) {
    const page = await oldPage(age);
    await page.goto(
      site.publish(`${scripts}<h1>A lesson</h1>
        <escape-board autostart><arduino-simulator></arduino-simulator></escape-board>
        <div data-chalkplay="tile-puzzle" data-lang="es">A game</div><section lang="es-MX"></section>`),
    );
    assert.match(await site.textOf(page, 'escape-board'), ENGLISH);
    assert.match(await site.textOf(page, '[data-chalkplay] [role=alert]'), SPANISH);
    await page.$eval('section', (section) => {
      section.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).innerHTML =
        '<quiz-ladder-board></quiz-ladder-board>';
    });
    assert.match(await site.textOf(page, 'quiz-ladder-board [role=alert]'), SPANISH);
    await page.waitForNetworkIdle();
    assert.deepEqual(
      (await site.heard(page, 'game-error')).map(({ game, code }) => `${game} ${code}`),
      ['escape-board', 'tile-puzzle', 'quiz-ladder-board'].map((tag) => `${tag} load-failed`),
    );
    assert.equal(await page.evaluate(() => !!customElements.get('escape-board')), false);
    assert.equal(await site.textOf(page, 'h1'), 'A lesson');
  }
});

test('each of the library’s own pages gives the message', async () => {
  const [{ url }, page] = [await rooms.serve(), await oldPage()];
  const builder = pathToFileURL(join(ROOT, 'dist/builder.html')).href;
  for (const [address, message] of [
    [`${url}/`, ENGLISH],
    [`${url}/join?room=ABCDEF`, ENGLISH],
    [`${url}/class?lang=es`, SPANISH],
    [`${url}/dist/player.html#game=escape-board&lang=es`, SPANISH],
    [builder, ENGLISH],
  ]) {
    await page.goto(address);
    assert.match(await site.textOf(page, 'main'), message, address);
  }
});

test('a package gives the message even where its script cannot be parsed', async () => {
  for (const [html, message] of [
    [packed('html'), ENGLISH],
    [packed('scorm12', 'lang=es'), SPANISH],
  ]) {
    const page = await oldPage();
    const at = html.lastIndexOf('<script>') + '<script>'.length;
    // The one error that is expected must not fail the test.
    page.removeAllListeners('pageerror');
    for (const flaw of ['', 'syntax from the future;']) {
      await page.goto(
        pathToFileURL(site.fileWith('game.html', html.slice(0, at) + flaw + html.slice(at))).href,
      );
      assert.match(await site.textOf(page, 'main'), message);
    }
  }
});
