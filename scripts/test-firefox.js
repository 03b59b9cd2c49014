// Tests what was last built.
import { runJobs } from './lib/jobs.js';
import { elementsJob, testJob, testsIn } from './lib/tests.js';

/** One opens no browser, and the other reads Chromium's heap. */
const LEFT_OUT = /(package|removal)\.test\.js$/;

/**
 * CI must take under an hour, so these run in Firefox only with `--all`. They are about what a
 * gradebook is told, or about the finer points of a teacher's page that another file covers too.
 */
const ONLY_WITH_ALL =
  /((gradebook|builder|teach)-\w+|lti-(picking|course)|reporter|class-mishaps|admin)\.test\.js$/;

/** Firefox keeps a core busy by itself. */
const JOBS_PER_CORE = 1;

process.env.TEST_BROWSER = 'firefox';
const files = testsIn('page')
  .filter((file) => !LEFT_OUT.test(file))
  .filter((file) => process.argv.includes('--all') || !ONLY_WITH_ALL.test(file));
await runJobs([elementsJob(), ...files.map((file) => testJob(file, 'page tests'))], JOBS_PER_CORE);
