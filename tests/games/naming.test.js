import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import { GAMES } from '../../src/games/index.ts';

const LISTS = ['package.json', 'src/engine/index.ts', 'src/games/index.ts', 'src/index.ts'];

/** These are about one game by their nature. */
const EXEMPT = [
  // Translations.
  'src/i18n/es/',
  // A frozen copy of the released rules.
  'src/server/released/log-rules.js',
  // An example page.
  'src/page/lesson.html',
  // The kit's firmware plays a turn of Escape by itself.
  'scripts/lib/firmware-tables.js',
];

const TAGS = GAMES.map(({ tag }) => tag);
const FOLDERS = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.includes('.'));
const OWN_FOLDERS = [
  ...TAGS.map((tag) => `src/components/${tag}/`),
  ...FOLDERS.flatMap((folder) => [`src/games/${folder}/`, `src/engine/${folder}/`]),
];
/** A tag anywhere, or a game's folder in a path. */
const NAMES_A_GAME = new RegExp(`${TAGS.join('|')}|[/'](${FOLDERS.join('|')})/`);

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
    .filter((path) => statSync(join(ROOT, path)).isFile());

test('outside its own folders, only four files of the source and the build name a game', () => {
  const build = ['rollup.config.js', 'scripts/build.js', 'scripts/manifest.config.js'];
  const naming = ['package.json', ...build, ...filesIn('scripts/lib'), ...filesIn('src')]
    .filter((path) => ![...OWN_FOLDERS, ...EXEMPT].some((start) => path.startsWith(start)))
    .filter((path) => NAMES_A_GAME.test(readFileSync(join(ROOT, path), 'utf8')));
  assert.deepEqual(naming.sort(), LISTS);
});
