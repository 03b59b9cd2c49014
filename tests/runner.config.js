import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { join } from 'node:path';
import { IS_FIREFOX, testLaunchOptions } from '../scripts/lib/browser.js';
import { adapt } from '../scripts/lib/firefox.js';
import { ROOT } from '../scripts/lib/run.js';
import { ELEMENT_FOLDERS } from '../scripts/lib/tests.js';

/** Prints one line in the same form for every run, after the usual report. */
const countReporter = {
  stop({ sessions }) {
    const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);
    const tests = sessions.flatMap(({ testResults }) => testsIn(testResults));
    const passed = tests.filter((test) => test.passed).length;
    console.log(`${passed} passed, ${tests.length - passed} failed`);
  },
};

async function createPage({ context }) {
  const page = await context.newPage();
  return IS_FIREFOX ? adapt(page) : page;
}

export default {
  rootDir: ROOT,
  files: ELEMENT_FOLDERS.map((folder) => `tests/${folder}/**/*.test.js`),
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  // Real input goes to the one page that has the focus.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 120_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter],
  browsers: [chromeLauncher({ launchOptions: await testLaunchOptions(), createPage })],
  // The plugin finds the source of an import, but not of a worker.
  middleware: [
    (context, next) => {
      context.url = context.url.replace(/^(\/src\/.*worker)\.js/, '$1.ts');
      return next();
    },
  ],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(ROOT, 'tsconfig.json') })],
};
