// The same lesson page in React and in Vue, each built against the installed package.
import vue from '@vitejs/plugin-vue';
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import * as site from '../helpers/site.js';
import { serveApp } from './project.js';

const GAME = 'quiz-ladder-board';
const SETTINGS = ['pace', 'players', 'adapt', 'goal', 'minQuestions', 'seed', 'timeScale'];

const isCustomElement = (tag) => tag.includes('-');

const APPS = {
  react: { checker: 'tsc', packages: ['react', 'react-dom', '@types/react', '@types/react-dom'] },
  vue: {
    checker: 'vue-tsc',
    packages: ['vue'],
    plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  },
};

/** Gives a project this repository's own copy of a package, which is quicker than installing it. */
function lend(project, name) {
  const link = join(project, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules', name), link);
}

/** Those that are unset are left out. */
const settingsOf = (page, tag) =>
  page.$eval(
    tag,
    (game, names) =>
      Object.fromEntries(
        names.map((name) => [name, game[name]]).filter(([, value]) => value !== undefined),
      ),
    SETTINGS,
  );

async function answer(page) {
  await (await site.find(page, 'input[part=answer]:enabled')).type('2');
  await site.press(page, 'Check');
}

export function testFrameworks(project) {
  for (const [name, { checker, packages, plugins }] of Object.entries(APPS)) {
    describe(`a strict ${name} app`, () => {
      let url;

      before(async () => {
        for (const each of packages) lend(project, each);
        // React's StrictMode and Vue's warnings work only in their builds for development.
        const define = { 'process.env.NODE_ENV': '"development"' };
        url = await serveApp(project, name, checker, { plugins, define, build: { minify: false } });
      });

      async function open() {
        const page = await site.newPage({ width: 1000, height: 1400 });
        const complaints = [];
        page.on(
          'console',
          (line) => /warn|error/.test(line.type()) && complaints.push(line.text()),
        );
        await page.goto(url);
        await site.button(page, 'Start game');
        const faults = async () => [...complaints, ...(await site.heard(page, 'game-error'))];
        return { page, faults };
      }

      test('sets properties, changes them, and takes them away', async () => {
        const { page, faults } = await open();
        if (name === 'react') assert.equal(await page.title(), 'A lesson!!');
        const lasting = { pace: 'sprint', players: ['Ana'] };
        const passing = { adapt: true, goal: 2, minQuestions: 2, seed: 'app', timeScale: 0.5 };
        assert.deepEqual(await settingsOf(page, GAME), { ...lasting, ...passing });
        await site.press(page, 'Change the settings');
        assert.deepEqual(await settingsOf(page, GAME), { ...lasting, adapt: false });
        await site.press(page, 'Start game');
        await site.find(page, '.sprint-card img[src^="data:image/gif"]');
        assert.deepEqual(await faults(), []);
      });

      test('hears events, and loses nothing when it draws again or remounts', async () => {
        const { page, faults } = await open();
        const field = await site.find(page, 'li > input');
        await field.click({ count: 3 });
        await field.type('Bea');
        await site.press(page, 'Draw again');
        await site.expectText(page, 'output', /\+/);
        await site.press(page, 'Start game');
        await answer(page);
        await site.expectText(page, 'output', /Right/);

        await site.press(page, 'Take a break');
        await site.press(page, 'Resume');
        await site.press(page, 'Show or hide');
        await page.waitForSelector(GAME, { hidden: true });
        await site.press(page, 'Show or hide');
        await site.press(page, 'Resume');
        await answer(page);
        await site.expectText(page, 'output', /Bea won/);
        assert.equal((await site.heard(page, 'game-start')).length, 1);
        assert.deepEqual(await faults(), []);
      });

      test('sets properties before a tag is defined', async () => {
        const { page, faults } = await open();
        assert.equal(await page.evaluate(() => !!customElements.get('tile-puzzle')), false);
        await site.press(page, 'Load the puzzle');
        await site.expectText(page, '.sprint-card', /What is \d ÷ \d/);
        const expected = { pace: 'sprint', players: ['Ben'], adapt: false, goal: 5 };
        assert.deepEqual(await settingsOf(page, 'tile-puzzle'), expected);
        assert.deepEqual(await faults(), []);
      });
    });
  }
}
