// Checks the types, and runs the tests that need no build and no browser.
import { runJobs } from './lib/jobs.js';
import { installIfMissing } from './lib/run.js';
import { fastTests, testJob, typesJob } from './lib/tests.js';

installIfMissing();
await runJobs([typesJob(), ...fastTests().map((file) => testJob(file, 'fast tests'))]);
