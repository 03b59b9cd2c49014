// Tests what was last built.
import { runJobs } from './lib/jobs.js';
import { elementsJob, testJob, testsIn } from './lib/tests.js';

/** One opens no browser, and the other reads Chromium's heap. */
const LEFT_OUT = /(package|removal)\.test\.js$/;

/** Firefox keeps a core busy by itself. */
const JOBS_PER_CORE = 1;

process.env.TEST_BROWSER = 'firefox';
const files = testsIn('page').filter((file) => !LEFT_OUT.test(file));
await runJobs([elementsJob(), ...files.map((file) => testJob(file, 'page tests'))], JOBS_PER_CORE);
