// Runs the jobs of a test run side by side, and says what failed and where the time went.
//
// A job is `{ name, phase, args, after }`: Node is run with `args`, once the job `after` has passed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from './run.js';

/** There are more jobs than cores, as a test in a browser spends much of its time waiting. */
const JOBS_PER_CORE = 1.5;
const LONGEST_JOB_MS = 1_800_000;
const GRACE_MS = 5000;
const SLOWEST_SHOWN = 10;

const isPassed = (job) => job.status === 0;

async function runJob(job) {
  job.startedAt = performance.now();
  job.output = '';
  const env = { ...(process.stdout.isTTY && { FORCE_COLOR: '1' }), ...process.env };
  const child = spawn(process.execPath, job.args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (job.output += text));

  const limit = setTimeout(() => {
    job.output += `\nStopped after ${duration(LONGEST_JOB_MS)}.\n`;
    // Puppeteer answers this signal by closing its browser and exiting.
    child.kill('SIGINT');
    setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref();
  }, LONGEST_JOB_MS);

  const closed = once(child, 'close');
  const [status] = await once(child, 'exit');
  clearTimeout(limit);
  // A process that the job left behind could hold its output open for ever.
  await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  job.endedAt = performance.now();
  job.status = status ?? 1;
}

function duration(ms) {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

const timeOf = (job) => job.endedAt - job.startedAt;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Node ends each file's report with these counts, which are added up at the end of the run. */
const NODE_COUNTS = /^.*ℹ (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d.*\n/gm;

function printResult(job) {
  console.log(`── ${job.name} (${duration(timeOf(job))})`);
  console.log(job.output.replace(NODE_COUNTS, ''));
}

function printTimes(jobs, atOnce) {
  const printRow = (name, ...cells) =>
    console.log(`  ${name.padEnd(48)}${cells.map((cell) => cell.padStart(13)).join('')}`);
  console.log(`Where the time went (${atOnce} jobs run at once, so the phases overlap):`);
  printRow('', 'from', 'to', 'in its jobs');
  for (const phase of new Set(jobs.map((job) => job.phase))) {
    const own = jobs.filter((job) => job.phase === phase);
    const from = Math.min(...own.map((job) => job.startedAt));
    const to = Math.max(...own.map((job) => job.endedAt));
    printRow(phase, ...[from, to, sum(own.map(timeOf))].map(duration));
  }
  console.log('The slowest files:');
  const files = jobs.filter((job) => job.name !== job.phase).sort((a, b) => timeOf(b) - timeOf(a));
  for (const job of files.slice(0, SLOWEST_SHOWN)) printRow(job.name, duration(timeOf(job)));
  console.log(`In all: ${duration(performance.now())}\n`);
}

/** Reads the counts that end a report, which is Node's or that of the element tests. */
function countsOf(job) {
  const output = stripVTControlCharacters(job.output);
  const count = (pattern) => sum([...output.matchAll(pattern)].map(([, number]) => Number(number)));
  const failed = count(/^ℹ (?:fail|cancelled) (\d+)$/gm) + count(/^\d+ passed, (\d+) failed$/gm);
  return {
    passed: count(/^ℹ pass (\d+)$/gm) + count(/^(\d+) passed, \d+ failed$/gm),
    // A job that crashed gives no counts.
    failed: isPassed(job) ? failed : Math.max(failed, 1),
    skipped: count(/^ℹ skipped (\d+)$/gm),
  };
}

function printCounts(jobs) {
  const counts = jobs.map(countsOf);
  const total = (name) => sum(counts.map((each) => each[name]));
  const skipped = total('skipped') ? `, ${total('skipped')} skipped` : '';
  console.log(`${total('passed')} passed, ${total('failed')} failed${skipped}`);
}

function printSummary(jobs, atOnce) {
  const finished = jobs.filter((job) => job.endedAt);
  const failed = finished.filter((job) => !isPassed(job));
  for (const { name, output } of failed) {
    const failuresAt = output.indexOf('✖ failing tests:');
    console.log(`── ${name} failed\n${output.slice(Math.max(0, failuresAt))}`);
  }
  printTimes(finished, atOnce);
  printCounts(finished);
  if (failed.length) console.log(`Failed: ${failed.map((job) => job.name).join(', ')}`);
  if (finished.length < jobs.length) console.log(`Files not run: ${jobs.length - finished.length}`);
}

/** Whenever there is room, the first job in the list that can start does. TEST_JOBS sets the room. */
export async function runJobs(jobs, jobsPerCore = JOBS_PER_CORE) {
  const atOnce = Number(process.env.TEST_JOBS) || Math.ceil(availableParallelism() * jobsPerCore);
  const running = new Set();
  const canStart = (job) => !job.startedAt && (!job.after || isPassed(job.after));
  do {
    for (const job of jobs.filter(canStart).slice(0, atOnce - running.size)) {
      const run = runJob(job).then(() => {
        running.delete(run);
        printResult(job);
      });
      running.add(run);
    }
    if (running.size) await Promise.race(running);
  } while (running.size || jobs.some(canStart));
  printSummary(jobs, atOnce);
  if (!jobs.every(isPassed)) process.exitCode = 1;
}
