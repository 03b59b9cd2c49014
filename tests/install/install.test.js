// From a clean clone to a stranger's project, by the real npm. It needs the registry, or its cache.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { freePort, startProcess } from '../../scripts/lib/room-server.js';
import { ROOT } from '../../scripts/lib/run.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';
import { newClass } from '../helpers/teaching.js';
import { testFrameworks } from './frameworks.js';
import { install, run, serveApp, serveFolder } from './project.js';

const NOT_COMMITTED = /^(\.git|node_modules|dist|storybook-static|custom-elements\.json)$/;
const inScratch = (name) => join(site.scratch, name);
const [origin, clone] = ['origin', 'clone'].map(inScratch);
const [packProject, leanProject, gitProject] = ['pack', 'lean', 'git'].map(inScratch);

const packageIn = (project) => join(project, 'node_modules/chalkplay');
const commandIn = (project) => join(project, 'node_modules/.bin/chalkplay');
const filesIn = (project) => readdirSync(packageIn(project), { recursive: true }).sort();

const servers = [];
after(() => servers.forEach(({ child }) => process.kill(-child.pid, 'SIGKILL')));

/** In a process group of its own, so that npm's children end with it. */
async function startIn(cwd, command, ...args) {
  const port = await freePort();
  const flags = ['--port', String(port), '--data', inScratch(`rooms-${port}`)];
  const options = { cwd, detached: true };
  const server = await startProcess(command, [...args, ...flags], /Rooms are kept/, options);
  servers.push(server);
  return Object.assign(server, { url: `http://127.0.0.1:${port}` });
}

async function assertKeepsAClass(cwd, ...command) {
  const server = await startIn(cwd, ...command, 'serve');
  for (const path of ['health', 'dist/chalkplay.js', 'teach'])
    assert.equal((await fetch(`${server.url}/${path}`)).status, 200, path);
  const made = await newClass(server);
  await server.restart();
  assert.equal((await made.call('readClass')).name, '7B');
}

async function playAt(url) {
  const page = await site.newPage({ width: 1000, height: 1200 });
  await page.goto(url);
  await site.find(page, ':is(.next, .tray)');
  await play(page);
  await site.find(page, '.outcome');
  assert.deepEqual(await site.heard(page, 'game-error'), []);
  return page;
}

let fromGit;

before(async () => {
  // The files as they stand, committed or not.
  const filter = (path) => path !== join(ROOT, 'build') && !NOT_COMMITTED.test(basename(path));
  cpSync(ROOT, origin, { recursive: true, filter });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  await run(origin, 'git', 'init');
  await run(origin, 'git', 'add', '.');
  await run(origin, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '-m', 'All');
  await run(site.scratch, 'git', 'clone', origin, clone);
  // This builds too, so it is left to run beside the first tests. It is awaited by its own.
  fromGit = install(gitProject, `git+${pathToFileURL(origin)}`);
  fromGit.catch(() => {});
});

test('in a clean clone, npm start installs, builds once, and serves the lesson', async () => {
  const server = await startIn(clone, 'npm', 'start', '--');
  assert.equal(server.output.match(/Building…/g).length, 1);
  const page = await site.newPage();
  await page.goto(server.url);
  await site.button(page, 'Start game');
  assert.equal(await run(clone, 'git', 'status', '--short'), '');
});

test('a built dist folder serves by itself, with no packages near it', async () => {
  const alone = inScratch('alone');
  const filter = (path) => path !== join(clone, 'dist/lib');
  cpSync(join(clone, 'dist'), alone, { recursive: true, filter });
  await assertKeepsAClass(alone, process.execPath, 'cli.js');
});

let packing;

/** The clone has been built by now. */
async function tarball() {
  packing ??= run(clone, 'npm', 'pack', '--ignore-scripts', '--silent');
  return join(clone, (await packing).trim().split('\n').at(-1));
}

describe('installed from the file that npm pack makes', () => {
  before(async () => install(packProject, await tarball()));

  test('it holds what users need, and no binary for one kind of computer', async () => {
    const pkgDir = packageIn(packProject);
    assert.deepEqual((await publint({ pkgDir, pack: false })).messages, []);
    const expected = 'LICENSE README.md custom-elements.json dist firmware package.json';
    assert.equal(readdirSync(pkgDir).sort().join(' '), expected);
    const needless = filesIn(packProject).filter((path) => /\.node$|lib.server/.test(path));
    assert.deepEqual(needless, []);
  });

  test('serve finds SQLite’s driver, and has a class after a restart', () =>
    assertKeepsAClass(packProject, commandIn(packProject)));

  testFrameworks(packProject);
});

describe('installed with no optional package, and with neither React nor Vue', () => {
  const chalkplay = commandIn(leanProject);

  before(async () => install(leanProject, await tarball(), '--omit=optional'));

  test('a game plays in a plain page', async () => {
    writeFileSync(
      join(leanProject, 'plain.html'),
      `<!doctype html><script type="module" src="node_modules/chalkplay/dist/chalkplay.js"></script>
      <escape-board autostart seed="installed" map="short"></escape-board>`,
    );
    await playAt(`${await serveFolder(leanProject)}/plain.html`);
  });

  test('a strict TypeScript app compiles, bundles, and plays with its workers', async () => {
    const url = await serveApp(leanProject, 'plain', 'tsc');
    for (const tag of ['quiz-ladder-board', 'tile-puzzle']) {
      const page = await playAt(`${url}/#${tag}`);
      assert.equal(await page.title(), 'Ana scored 1.0');
      await site.expectText(page, '.lcd', /Roll [1-5]/);
    }
  });

  test('every export can be imported on a server', async () => {
    const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    for (const path of Object.keys(exports).filter((path) => !/\.json$|\*/.test(path))) {
      const script = `await import('chalkplay${path.slice(1)}')`;
      await run(leanProject, process.execPath, '--input-type=module', '--eval', script);
    }
  });

  test('the command checks a file, and packs a game that plays', async () => {
    writeFileSync(join(leanProject, 'rivers.csv'), 'Question,Answer\nCairo’s river?,Nile');
    const report = JSON.parse(await run(leanProject, chalkplay, 'check', 'rivers.csv', '--json'));
    assert.deepEqual(report.questions[0].answers, ['Nile']);

    const flags = '--format html --out game.html --questions rivers.csv --set players=Ana';
    await run(leanProject, chalkplay, 'pack', 'quiz-ladder-board', ...flags.split(' '));
    const page = await site.newPage();
    await page.goto(pathToFileURL(join(leanProject, 'game.html')).href);
    await site.press(page, 'Start game');
    await site.playUntilQuestion(page);
    await site.expectText(page, '.card', /Cairo’s river/);
  });

  test('serve says that SQLite’s driver is missing, and how to get it', () =>
    assert.rejects(startIn(leanProject, chalkplay, 'serve'), /driver.*--include=optional/));

  test('serve --database has its own driver, which greets PostgreSQL', async (context) => {
    let greeting = '';
    const database = createServer((socket) =>
      socket.once('data', (bytes) => {
        greeting += bytes;
        socket.destroy();
      }),
    );
    await once(database.listen(0, '127.0.0.1'), 'listening');
    context.after(() => database.close());
    const url = `postgres://teacher@127.0.0.1:${database.address().port}/school`;
    await assert.rejects(
      run(leanProject, chalkplay, 'serve', '--port', '0', '--database', url),
      /cannot keep its data in PostgreSQL/,
    );
    assert.match(greeting, /user\0teacher\0database\0school/);
  });
});

describe('installed from a git URL', () => {
  before(() => fromGit);

  test('it holds the same files as the packed one', () => {
    assert.deepEqual(filesIn(gitProject), filesIn(packProject));
  });

  test('serve finds SQLite’s driver, has a class after a restart, and shows a game', async () => {
    await assertKeepsAClass(gitProject, commandIn(gitProject));
    const page = await site.newPage();
    await page.goto(servers.at(-1).url);
    await site.button(page, 'Start game');
  });
});
