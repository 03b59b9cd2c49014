// Builds and tests. The tests that need no build run during it, and fill the gaps at the end.
import { findTestBrowser } from './lib/browser.js';
import { runJobs } from './lib/jobs.js';
import { installIfMissing } from './lib/run.js';
import { builtTests, elementsJob, fastTests, testJob } from './lib/tests.js';

installIfMissing();
console.log(`Testing with ${await findTestBrowser()}`);

const build = { name: 'build', phase: 'build', args: ['scripts/build.js'] };
await runJobs([
  build,
  elementsJob(),
  ...builtTests().map((file) => testJob(file, 'tests of the build', build)),
  ...fastTests().map((file) => testJob(file, 'fast tests')),
]);
