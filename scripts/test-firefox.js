// Tests what was last built.
import { runJobs } from './lib/jobs.js';
import { elementsJob, testJob, testsIn } from './lib/tests.js';

/** One opens no browser, and the other reads Chromium's heap. */
const LEFT_OUT = /(package|removal)\.test\.js$/;

/** These are about what a gradebook or a server is told, so they run in Firefox only with `--all`. */
const LEAST_ABOUT_BROWSERS = /(gradebook-\w+|reporter|class-mishaps|lti-admin)\.test\.js$/;

/** Firefox keeps a core busy by itself. */
const JOBS_PER_CORE = 1;

process.env.TEST_BROWSER = 'firefox';
const files = testsIn('page')
  .filter((file) => !LEFT_OUT.test(file))
  .filter((file) => process.argv.includes('--all') || !LEAST_ABOUT_BROWSERS.test(file));
await runJobs([elementsJob(), ...files.map((file) => testJob(file, 'page tests'))], JOBS_PER_CORE);
