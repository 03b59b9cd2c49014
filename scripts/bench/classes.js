// A class's report in a school with a year of weekly homework, beside the same class's on its own.
import assert from 'node:assert/strict';
import { startRoomServer } from '../lib/room-server.js';
import { onPostgres, onSqlite, withOpen } from './classes/databases.js';
import { checkRows, playHomework } from './classes/real-play.js';
import { call, openSchool, WEEK_MS } from './classes/school.js';
import { lessonFor, QUESTIONS_A_WEEK } from './classes/syllabus.js';
import { writeYear } from './classes/year.js';
import { quantile } from './quantile.js';

const PUPILS = Number(process.env.PUPILS ?? 1000);
const WEEKS = Number(process.env.WEEKS ?? 40);
const CLASS_SIZE = 30;
const REPORTS = 21;
const AIM = { timesAlone: 2, ms: 500 };

const classCount = Math.max(1, Math.round(PUPILS / CLASS_SIZE));
const plans = Array.from({ length: classCount }, (_, at) => ({
  name: `Class ${at + 1}`,
  size: Math.floor((PUPILS + at) / classCount),
}));
const measuredPlan = plans[Math.floor(classCount / 2)];

/** The last is this week's, which nobody has started. */
const lessons = [];
for (let week = 0; week <= WEEKS; week++)
  lessons.push({ ...(await lessonFor(week)), opensAt: Date.now() - (WEEKS - week) * WEEK_MS });

async function withServer(database, work) {
  const server = await startRoomServer(...database.flags);
  return work(server).finally(() => server.kill('SIGTERM'));
}

async function makeSchool(kind, classPlans) {
  const database = await kind.newDatabase();
  const classes = await withServer(database, (server) => openSchool(server, classPlans, lessons));
  const answerCount = await withOpen(database, ({ queries }) =>
    writeYear(queries, classes, lessons.slice(0, WEEKS)),
  );
  const { bytes } = await withOpen(database, ({ usage }) => usage());
  const measured = classes.find(({ name }) => name === measuredPlan.name);
  const times = { reports: [], readWork: [], startAttempt: [] };
  return { database, measured, answerCount, bytes, times };
}

async function timeCall(times, ...request) {
  const start = performance.now();
  const answer = await call(...request);
  times.push(performance.now() - start);
  return answer;
}

/** The schools are called by turns, so that whatever else the machine is doing slows both alike. */
async function timeSchools(schools, servers) {
  for (let round = 0; round < REPORTS; round++) {
    const tallies = [];
    for (const [at, { measured, times }] of schools.entries()) {
      const { classId, token } = measured;
      const report = await timeCall(times.reports, servers[at], 'readReport', { classId }, token);
      assert.equal(report.work.length, measuredPlan.size * WEEKS);
      tallies.push(report.items);
    }
    assert.deepEqual(...tallies);
  }
  for (let place = 0; place < measuredPlan.size; place++)
    for (const [at, { measured, times }] of schools.entries()) {
      const { token } = measured.pupils[place];
      const assignmentId = measured.assignmentIds.at(-1);
      await timeCall(times.readWork, servers[at], 'readWork', {}, token);
      await timeCall(times.startAttempt, servers[at], 'startAttempt', { assignmentId }, token);
    }
}

async function checkAgainstPlay({ database, measured }) {
  const { classId, pupils, assignmentIds } = measured;
  const [pupil] = pupils;
  const assignmentId = assignmentIds.at(-1);
  const marks = await withServer(database, (server) =>
    playHomework(server, pupil, assignmentId, lessons),
  );
  const attempt = { classId, pupilId: pupil.id, assignmentId };
  await withOpen(database, ({ queries }) => checkRows(queries, attempt, marks));
}

const median = (times) => quantile(times, 0.5);
const laterReports = ({ times }) => median(times.reports.slice(1));

/** Each is a label, how to get the figure from a school, and its decimal places. */
const FIGURES = [
  ['Answers stored', ({ answerCount }) => answerCount, 0],
  ['Size on disk, MB', ({ bytes }) => bytes / 1e6, 1],
  ['Report, first call after a start, ms', ({ times }) => times.reports[0], 0],
  ['Report, median of the later calls, ms', laterReports, 0],
  ['A pupil’s page, median, ms', ({ times }) => median(times.readWork), 1],
  ['Starting homework with Review, median, ms', ({ times }) => median(times.startAttempt), 1],
];

function printFigures(name, alone, school) {
  const print = (label, ...cells) =>
    console.log(label.padEnd(44) + cells.map((cell) => cell.padStart(10)).join(''));
  print(name, 'Alone', 'In school', 'Ratio');
  for (const [label, figureOf, places] of FIGURES) {
    const [one, all] = [alone, school].map(figureOf);
    print(`  ${label}`, one.toFixed(places), all.toFixed(places), (all / one).toFixed(2));
  }
}

async function measure(name, kind) {
  if (!kind) return console.log(`${name} is not measured, as it is not installed.`);
  try {
    const alone = await makeSchool(kind, [measuredPlan]);
    const school = await makeSchool(kind, plans);
    await kind.age?.();
    await withServer(alone.database, (first) =>
      withServer(school.database, (second) => timeSchools([alone, school], [first, second])),
    );
    await checkAgainstPlay(alone);
    printFigures(name, alone, school);
    const ms = laterReports(school);
    const isMet = ms < AIM.ms && ms <= AIM.timesAlone * laterReports(alone);
    console.log(
      `  The median report ${isMet ? 'meets' : 'misses'} the aim of under ${AIM.ms} ms, ` +
        `and at most ${AIM.timesAlone} times as long as alone.\n`,
    );
    if (!isMet) process.exitCode = 1;
  } finally {
    await kind.stop();
  }
}

console.log(
  `A class of ${measuredPlan.size}, alone and in a school of ${PUPILS} pupils in ${classCount} classes, after ` +
    `${WEEKS} weeks of ${QUESTIONS_A_WEEK} questions.\nEach time is a whole call over HTTP on loopback.\n`,
);
await measure('SQLite', onSqlite());
await measure('PostgreSQL', await onPostgres());
