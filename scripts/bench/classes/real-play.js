// Has a pupil really do some homework, to show that the benchmark's rows are like the server's own.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { plainText } from '../../../dist/lib/engine/questions/prose.js';
import { KnownViews } from '../../../dist/lib/protocol/known-views.js';
import { Device } from '../../lib/room-client.js';
import { rowsOf } from './rows.js';
import { call } from './school.js';

const POLL_MS = 30;
const PATIENCE_MS = 120_000;

/** Plays an attempt with every third answer wrong, and gives its marks. */
export async function playHomework(server, { token }, assignmentId, lessons) {
  const { code, game } = await call(server, 'startAttempt', { assignmentId }, token);
  const device = new Device({ code, game, token }, undefined, new KnownViews());
  assert.deepEqual(await device.enter(server.url), {});
  const all = lessons.flatMap(({ questions }) => questions);
  const answers = [];
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (!device.snapshot?.end) {
    assert.ok(Date.now() < giveUpAt, 'The homework did not end.');
    await setTimeout(POLL_MS);
    let [action] = device.snapshot?.actions ?? [];
    if (!action) continue;
    if (action.type === 'answer') {
      const prompt = plainText(device.snapshot.view.own[0].question.prompt);
      const { question, marks } = all.find((each) => plainText(each.question.prompt) === prompt);
      const mark = marks[answers.length % 3 ? 0 : 1];
      answers.push({ ...mark, question });
      action = { ...action, response: mark.response };
    }
    assert.deepEqual(await device.ask(device.moveOf(action)), {});
  }
  device.close();
  return answers;
}

/** Throws unless the stored rows are those that `rowsOf` makes of the same answers and times. */
export async function checkRows(queries, { classId, pupilId, assignmentId }, marks) {
  const from = (table) => queries.selectFrom(table).selectAll().where('class', '=', classId);
  const attempt = await from('attempts')
    .where('pupil', '=', pupilId)
    .where('assignment', '=', assignmentId)
    .executeTakeFirstOrThrow();
  const { id, started_at: startedAt, worked_ms, played_at } = attempt;
  const stored = await from('class_answers').where('attempt', '=', id).orderBy('number').execute();
  const answers = marks.map((mark, at) => ({
    ...mark,
    ms: stored[at].ms,
    answeredAt: stored[at].answered_at,
  }));
  const made = rowsOf({ id, classId, assignmentId, pupilId, startedAt, answers });
  assert.deepEqual(attempt, { ...made.attempts[0], worked_ms, played_at });
  assert.deepEqual(stored, made.class_answers);
  for (const row of made.class_questions)
    assert.deepEqual(await from('class_questions').where('id', '=', row.id).execute(), [row]);
}
