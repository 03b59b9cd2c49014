// Which tests there are, and the job that runs each. A test's folder says what it needs.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** These need `dist`, and most need a browser too. The folders with the longest files come first. */
const BUILT_FOLDERS = ['released', 'games', 'page', 'classes', 'lti', 'cli', 'build'];

/** These run inside a browser, on the source. */
export const ELEMENT_FOLDERS = ['components', 'runtime', 'ui'];

/** Each of these needs other software, and has a script of its own in package.json. */
const SEPARATE_FOLDERS = [
  'databases',
  'download',
  'hardware',
  'install',
  'moodle',
  'schemas',
  'site',
  'stories',
  'webkit',
];

/** The largest come first, so that a run does not end with one long file and an idle core. */
export function testsIn(folder) {
  if (!existsSync(join(ROOT, 'tests', folder))) return [];
  const sizeOf = (file) => statSync(join(ROOT, file)).size;
  return readdirSync(join(ROOT, 'tests', folder), { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join('tests', folder, file))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** The tests of every folder that is not named above. They need no build and no browser. */
export function fastTests() {
  const others = [...BUILT_FOLDERS, ...ELEMENT_FOLDERS, ...SEPARATE_FOLDERS];
  return readdirSync(join(ROOT, 'tests'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !others.includes(entry.name))
    .flatMap(({ name }) => testsIn(name));
}

export const builtTests = () => BUILT_FOLDERS.flatMap(testsIn);

export const testJob = (file, phase, after) => ({
  name: file,
  phase,
  after,
  args: ['--import', './tests/loader/register.js', '--test-reporter=spec', file],
});

function toolJob(phase, packageName, command, args) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { name: phase, phase, args: [join(folder, bin[command]), ...args] };
}

export const typesJob = () => toolJob('types', 'typescript', 'tsc', ['--noEmit']);

export const elementsJob = () =>
  toolJob('element tests', '@web/test-runner', 'wtr', ['--config', 'tests/runner.config.js']);
