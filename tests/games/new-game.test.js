// A fourth game needs only its own folder, an element, and its place in the list of games. This adds
// the one in count-up/ to a copy of the compiled library, and runs the real bundling on that.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { freePort, startProcess } from '../../scripts/lib/room-server.js';
import { ROOT, runTool } from '../../scripts/lib/run.js';
import * as site from '../helpers/site.js';

const project = realpathSync(site.scratch);
const dist = join(project, 'dist');
const command = join(dist, 'cli.js');

function buildWithGame() {
  const lib = join(dist, 'lib');
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'dist/lib'), lib, { recursive: true });
  cpSync(new URL('count-up', import.meta.url), lib, { recursive: true });
  const list = join(lib, 'games/index.js');
  const listed = readFileSync(list, 'utf8').replace(/GAMES = \[[^\]]*\w/, '$&, countUpDefinition');
  writeFileSync(list, `import { countUpDefinition } from './count-up/definition.js'; ${listed}`);
  const flags = ['--silent', '--failAfterWarnings', '--no-sourcemap', '--configUnminified'];
  runTool('rollup', 'rollup', ['--config', ...flags, '--configDist', dist]);
}

buildWithGame();

const port = String(await freePort());
const serverUrl = `http://127.0.0.1:${port}`;
const serveArguments = [command, 'serve', '--port', port, '--data', join(project, 'rooms')];
const server = await startProcess(process.execPath, serveArguments, /Rooms are kept/);
after(() => server.kill());

/** One of that server's own pages, with this markup in place of its own, even after a reload. */
async function visit(markup) {
  const page = await site.newPage();
  await page.evaluateOnNewDocument((markup) => {
    addEventListener('DOMContentLoaded', () => (document.body.innerHTML = markup));
  }, markup);
  await page.goto(`${serverUrl}/join`);
  return page;
}

async function openFile(path) {
  const page = await site.newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

const expectCount = (page, count, target) =>
  site.expectText(page, '.count', new RegExp(`^The count is ${count} of ${target}\\.$`));

const add = (page, amount) => site.change(page, () => site.press(page, `Add ${amount}`));

async function expectStandings(page, expected) {
  await site.find(page, '.outcome');
  const [{ game, standings }] = await site.heard(page, 'game-end');
  assert.equal(game, 'count-up');
  assert.deepEqual(
    standings.map(({ name, points }) => [name, points]),
    expected,
  );
  assert.deepEqual(await site.heard(page, 'game-error'), []);
}

test('it plays from its set-up screen, and resumes after a reload', async () => {
  const page = await visit('<count-up players="Ana, Ben" target="5"></count-up>');
  await site.press(page, 'Start game');
  await add(page, 2);
  await add(page, 1);
  await expectCount(page, 3, 5);
  await page.reload();
  await site.press(page, 'Resume');
  await expectCount(page, 3, 5);
  await add(page, 2);
  await expectStandings(page, [
    ['Ana', 4],
    ['Ben', 1],
  ]);
});

test('the builder offers it, with a field for its option, and previews it', async () => {
  const page = await openFile(join(dist, 'builder.html'));
  await (await site.find(page, 'input[name=game][value=count-up]')).click();
  assert.equal(await site.textOf(page, 'label[for=target]'), 'Target');
  await (await site.find(page, '#target')).type('7');
  await site.until(async () => {
    const frame = await (await page.$('>>> iframe'))?.contentFrame().catch(() => null);
    return frame?.$('count-up[target="7"] >>> chalk-setup').catch(() => null);
  });
});

test('the command packs it with its option, and it plays from that file', async () => {
  const out = join(project, 'count-up.html');
  const pack = (...settings) => {
    const sets = settings.flatMap((setting) => ['--set', setting]);
    const args = [command, 'pack', 'count-up', '--format', 'html', '--out', out, ...sets];
    execFileSync(process.execPath, args, { stdio: 'pipe' });
  };
  assert.throws(() => pack('target=99'), /“target” cannot be “99”/);
  pack('target=3', 'players=Ana, Ben', 'autostart');
  const page = await openFile(out);
  await add(page, 1);
  await expectCount(page, 1, 3);
  await add(page, 2);
  await expectStandings(page, [
    ['Ben', 2],
    ['Ana', 1],
  ]);
});

test('it runs in a room, which takes its option and passes on its action’s field', async () => {
  const ana = await visit('<count-up server="." players="Ana" target="4"></count-up>');
  await site.find(ana, 'chalk-setup');
  const code = await ana.$eval('count-up', (game) => game.openRoom());
  const ben = await site.newPage();
  await ben.goto(`${serverUrl}/join?room=${code}`);
  await (await site.find(ben, '#room-name')).type('Ben\n');
  await site.expectText(ana, '.names', /Ben/);
  assert.equal(await ben.title(), 'Count Up');
  await ana.$eval('count-up', (game) => game.start());
  await add(ana, 2);
  await expectCount(ben, 2, 4);
  await add(ben, 2);
  for (const page of [ana, ben]) {
    await expectStandings(page, [
      ['Ben', 2],
      ['Ana', 2],
    ]);
  }
});
