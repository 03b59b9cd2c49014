// Teachers, classes and pupils on a real server, with no browser. With TEST_DATABASE=postgres the
// server keeps them in a PostgreSQL of the test's own.
import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { newToken } from '../../scripts/lib/room-client.js';
import { plainText } from '../../src/engine/questions/prose.ts';
import { pupilTokenOf } from '../../src/protocol/classes/codes.ts';
import { ADMIN_KEY, bankOf, enter, newFolder, QUIZ, serveIn } from './rooms.js';
import { until } from './until.js';

export const IS_POSTGRES = process.env.TEST_DATABASE === 'postgres';

let startingPostgres;
export const postgres = () => (startingPostgres ??= startPostgres());
after(async () => (await startingPostgres)?.stop());

/** For a server that is given these `variables`, it starts at `time` and runs on from each `setTime`. */
export function newCalendar(time) {
  const file = join(newFolder(), 'clock');
  const setTime = (to) => {
    writeFileSync(`${file}.next`, String(new Date(to) - Date.now()));
    renameSync(`${file}.next`, file);
  };
  setTime(time);
  const variables = {
    TEST_CLOCK_FILE: file,
    NODE_OPTIONS: `--import=${new URL('shifted-clock.js', import.meta.url)}`,
  };
  return { setTime, variables };
}

/** It has a calendar of its own, which starts at `time`. */
export async function serveClasses(time = '2030-03-04T09:00Z', ...flags) {
  const calendar = newCalendar(time);
  const variables = { CHALKPLAY_ADMIN_KEY: ADMIN_KEY, ...calendar.variables };
  const needsDatabase = IS_POSTGRES && !flags.includes('--database');
  const database = needsDatabase ? await (await postgres()).newDatabase() : undefined;
  const start = () => serveIn(variables, ...(database ? ['--database', database] : []), ...flags);
  return Object.assign(await start(), { setTime: calendar.setTime, database, startAnother: start });
}

/** Gives the answer with its HTTP `status`, even if it is a refusal. */
export async function tryCall({ url }, name, input = {}, token) {
  const response = await fetch(`${url}/calls/${name}`, {
    method: 'POST',
    headers: { connection: 'close', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(input),
  });
  return { status: response.status, ...(await response.json()) };
}

export async function call(server, name, input, token) {
  const { status, ...answer } = await tryCall(server, name, input, token);
  assert.equal(status, 200, `${name}: ${answer.message}`);
  return answer;
}

/**
 * Makes a class, for a new teacher unless a `token` is given. Its `call` and `tryCall` add the
 * class's id to all but a teacher's own calls. `pupils` is by name.
 */
export async function newClass(server, names = [], { token = newToken(), ...more } = {}) {
  const input = { name: '7B', timeZone: 'Europe/Madrid', ...more };
  const { classId } = await call(server, 'createClass', input, token);
  const withId = (name, input) =>
    /Desk|Link|Set$|Game$/.test(name) ? input : { classId, ...input };
  const made = {
    server,
    token,
    classId,
    pupils: {},
    call: (name, input) => call(server, name, withId(name, input), token),
    tryCall: (name, input) => tryCall(server, name, withId(name, input), token),
    async readPupils() {
      for (const pupil of (await made.call('readClass')).pupils) {
        const token = pupilTokenOf(classId, pupil.code);
        made.pupils[pupil.name] = {
          ...pupil,
          server,
          token,
          call: (name, input) => call(server, name, input, token),
          tryCall: (name, input) => tryCall(server, name, input, token),
        };
      }
    },
  };
  if (names.length)
    await made.call('addPupils', { pupils: names.map((name) => ({ name, cells: [] })) });
  await made.readPupils();
  return made;
}

/** A sprint on these questions, in the JSON form, whose waits are over at once. */
export const sprintOn = (questions, options) => ({
  game: QUIZ,
  title: 'Practice',
  options: { pace: 'sprint', timeScale: 0.01, computers: 0, ...options },
  ...(questions && { bank: bankOf(questions) }),
});

/** Sets a sprint that asks each question once, unless `terms` say otherwise, and gives its id. */
export async function setHomework(schoolClass, questions, { title = 'Practice', ...terms } = {}) {
  const { assignmentId } = await schoolClass.call('setHomework', {
    requestId: newToken(),
    game: { ...sprintOn(questions), title },
    due: '2030-12-20T16:00',
    attempts: 1,
    counts: 'best',
    takesLateWork: true,
    hasReview: false,
    ...(!terms.goal && questions && { questions: questions.length }),
    ...terms,
  });
  return assignmentId;
}

export async function enterRoom({ server, token }, { code, game }) {
  return enter(server.url, { code, game, token });
}

export async function openHomework(pupil, assignmentId) {
  const device = await enterRoom(pupil, await pupil.call('startAttempt', { assignmentId }));
  await until(() => device.snapshot);
  return device;
}

/**
 * Answers a sprint's questions until it ends, or until `most` are answered, and gives their prompts.
 * `respond` is given each prompt's text and the question. To a choice, it gives that choice's text.
 */
export async function answerOn(device, respond, most = Infinity) {
  const prompts = [];
  while (prompts.length < most) {
    await until(() => device.snapshot?.end || device.snapshot?.actions.length);
    const { end, actions, view } = device.snapshot;
    if (end) break;
    const [action] = actions;
    const { question } = view.own[0];
    const isAnswer = action.type === 'answer';
    if (isAnswer) prompts.push(plainText(question.prompt));
    const response = isAnswer ? { response: respond(prompts.at(-1), question) } : {};
    assert.deepEqual(await device.ask(device.moveOf({ ...action, ...response })), {});
  }
  return prompts;
}

/** Plays an attempt, as `answerOn` does, and then closes the device. */
export async function doHomework(pupil, assignmentId, respond, most) {
  const device = await openHomework(pupil, assignmentId);
  const prompts = await answerOn(device, respond, most);
  device.close();
  return prompts;
}

/** Questions from `first + 100` to `last + 100`, whose answers a test can work out. */
export const sums = (first, last, topic = 'Sums') =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at).map((number) => ({
    prompt: `${number} + 100`,
    answer: String(number + 100),
    topic,
  }));

export const rightly = (prompt) => String(parseInt(prompt) + 100);

/** Answers 0 to the sums that start with these numbers, and the others rightly. */
export const wronglyAt =
  (...numbers) =>
  (prompt) =>
    numbers.includes(parseInt(prompt)) ? '0' : rightly(prompt);

export const workOn = async (pupil, assignmentId) =>
  (await pupil.call('readWork')).assignments.find(({ id }) => id === assignmentId);
