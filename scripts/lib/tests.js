import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT, run, runTool } from './run.js';

export const testsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join(folder, file));

/** Node would leave one core free, but a page test spends much of its time waiting. */
const CONCURRENCY = availableParallelism();

export const runTests = (files) =>
  run(process.execPath, [
    ...['--import', 'tsx', '--test', '--test-reporter=spec', '--test-timeout=900000'],
    `--test-concurrency=${CONCURRENCY}`,
    ...files,
  ]);

export const runElementTests = () =>
  runTool('@web/test-runner', 'wtr', ['--config', 'tests/runner.config.js']);
