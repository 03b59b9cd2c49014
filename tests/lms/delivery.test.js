// Delivery and the status line, against a sink that knows nothing of SCORM and answers when told to.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { Delivery } from '../../src/components/lms-reporter/delivery.ts';
import { holdGame } from '../../src/components/lms-reporter/graded-game.ts';
import { statusOf } from '../../src/components/lms-reporter/status-line.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

const WAITING = 'Your score is recorded as you play.';
const FAILED = 'Your latest score is not recorded yet. Keep this page open while it is sent again.';
const recorded = (percent) => `Recorded so far: ${percent}% in this attempt.`;

const promisesSettled = () => new Promise((resolve) => setImmediate(resolve));

class MemorySink {
  state = 'open';
  learner = 'Ada';
  learnerId = 'ada';
  held = { score: null, isFinished: false, bookmark: '' };
  closesFinishedAttempts = false;
  gradesUnfinishedGames = true;
  isOffline = false;
  acceptsWrites = true;
  /** The names of the methods that have been called, in order. */
  calls = [];
  /** Each send stays pending until the test calls its `answer` or `reject`. */
  sends = [];

  writeGrade({ score }) {
    this.calls.push('writeGrade');
    this.score = score;
    return this.acceptsWrites;
  }

  send(options) {
    this.calls.push('send');
    return new Promise((resolve, reject) => {
      const settleBy = (settle) => async (value) => {
        settle(value);
        await promisesSettled();
      };
      const { score } = this;
      this.sends.push({ score, options, answer: settleBy(resolve), reject: settleBy(reject) });
    });
  }

  close() {
    this.calls.push('close');
    this.state = 'closed';
  }

  async reopen() {
    await this.reopening;
    this.state = 'open';
  }

  abandon() {
    this.state = 'abandoned';
  }
}

let page, sink, work, delivery, listening, now;

function listen() {
  listening = new AbortController();
  delivery.listen(listening.signal);
}

beforeEach(() => {
  now = 0;
  mock.timers.enable({ apis: ['setTimeout'] });
  mock.method(performance, 'now', () => now);
  page = new EventTarget();
  globalThis.addEventListener = page.addEventListener.bind(page);
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  globalThis.location = { pathname: '/game.html', search: '' };
  sink = new MemorySink();
  work = {
    isReady: true,
    hasStarted: true,
    grade: sink.held,
    write: () => sink.writeGrade(work.grade),
  };
  delivery = new Delivery(sink, work, () => {});
  listen();
});

afterEach(() => {
  listening.abort();
  mock.reset();
});

async function wait(ms) {
  now += ms;
  mock.timers.tick(ms);
  await promisesSettled();
}

/** Gives the send that the new score sets off. */
async function earn(score) {
  work.grade = { score, isFinished: false };
  delivery.queue(true);
  await promisesSettled();
  return sink.sends.at(-1);
}

function status() {
  const policy = { counting: 'best', extraTime: true };
  return statusOf({ t: ENGLISH, sink, policy, delivery, gamesLeft: Infinity }).sentences[0];
}

test('a score is called recorded only once a slow sink has confirmed it', async () => {
  const send = await earn(0.5);
  await wait(60_000);
  assert.equal(status(), WAITING);
  await send.answer('confirmed');
  assert.equal(status(), recorded(50));
  assert.equal(sink.sends.length, 1);
});

test('a late confirmation is for the score that was sent, not the one earned since', async () => {
  const send = await earn(0.25);
  work.grade = { score: 0.75, isFinished: false };
  await send.answer('confirmed');
  assert.equal(status(), recorded(25));
});

test('an older confirmation that comes last does not take the score back', async () => {
  const older = await earn(0.25);
  const newer = await earn(0.5);
  await newer.answer('confirmed');
  await older.answer('confirmed');
  assert.equal(status(), recorded(50));
});

test('an older confirmation does not hide a newer failure', async () => {
  const older = await earn(0.25);
  const newer = await earn(0.5);
  await newer.answer('failed');
  await older.answer('confirmed');
  assert.equal(status(), FAILED);
});

for (const order of [
  ['older', 'newer'],
  ['newer', 'older'],
])
  test(`an older failure has the work sent again, with answers in the order ${order}`, async () => {
    const sends = { older: await earn(0.25), newer: await earn(0.5) };
    for (const name of order) await sends[name].answer(name === 'older' ? 'failed' : 'confirmed');
    assert.equal(status(), FAILED);
    await wait(2000);
    await sink.sends[2].answer('confirmed');
    assert.equal(status(), recorded(50));
  });

test('retries grow further apart, carry the latest score, and stop once one arrives', async () => {
  await earn(0.25);
  for (const ms of [2000, 4000, 8000, 16_000, 30_000, 30_000]) {
    const count = sink.sends.length;
    await sink.sends.at(-1).answer('failed');
    work.grade = { score: count / 10, isFinished: false };
    await wait(ms - 1);
    assert.equal(sink.sends.length, count);
    await wait(1);
    assert.equal(sink.sends[count].score, count / 10);
    assert.equal(status(), FAILED);
  }
  await sink.sends.at(-1).answer('confirmed');
  assert.equal(status(), recorded(60));
  await wait(60_000);
  assert.equal(sink.sends.length, 7);
});

test('a send that rejects is a failure, and is tried again', async () => {
  const send = await earn(0.5);
  await send.reject(new TypeError('Failed to fetch'));
  assert.equal(status(), FAILED);
  await wait(2000);
  await sink.sends[1].answer('confirmed');
  assert.equal(status(), recorded(50));
});

test('a grade that the sink refused is not recorded, even if the send arrives', async () => {
  sink.acceptsWrites = false;
  const send = await earn(0.5);
  await send.answer('confirmed');
  assert.equal(status(), FAILED);
});

test('an unconfirmed send from a hidden page is neither recorded nor failed', async () => {
  document.hidden = true;
  const send = await earn(0.5);
  assert.deepEqual(send.options, { isLeaving: true, needsConfirmation: false });
  await send.answer('unconfirmed');
  assert.equal(status(), WAITING);
});

test('a closing page writes, sends and closes inside its events', () => {
  page.dispatchEvent(new Event('beforeunload'));
  assert.deepEqual(sink.calls.splice(0), ['writeGrade', 'send']);
  page.dispatchEvent(new Event('pagehide'));
  assert.deepEqual(sink.calls.slice(0, 3), ['writeGrade', 'send', 'close']);
  assert.ok(sink.sends.every(({ options }) => options.isLeaving && !options.needsConfirmation));
});

test('a commit that is cut short throws, and so cannot be followed by a close', () => {
  mock.method(work, 'write').mock.mockImplementationOnce(() => assert.fail('Cut short'));
  assert.throws(() => delivery.flush(), /Cut short/);
});

test('a page that comes back sends again, once its sink has reopened', async () => {
  sink.reopening = new Promise((resolve) => setTimeout(resolve, 5000));
  page.dispatchEvent(new Event('pagehide'));
  await sink.sends[0].answer('failed');
  page.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
  await wait(4999);
  assert.equal(sink.sends.length, 1);
  await wait(1);
  assert.equal(sink.sends.length, 2);
});

test('a reporter that is out of the page does not retry until it is back', async () => {
  listening.abort();
  await sink.sends[0].answer('failed');
  await wait(60_000);
  assert.equal(sink.sends.length, 1);
  listen();
  assert.equal(sink.sends.length, 2);
});

test('a result that comes after another tab has taken over sets nothing off', async () => {
  const send = await earn(0.5);
  sink.abandon();
  await send.answer('failed');
  await wait(60_000);
  assert.equal(sink.sends.length, 1);
  assert.equal(delivery.hasFailed, false);
});

test('a game that waits for a slow opening also waits for the resuming that follows', async () => {
  const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const game = {};
  holdGame(
    game,
    after(1000).then(() => holdGame(game, after(1000))),
  );
  const start = mock.fn();
  game.hold.then(start);
  await wait(1000);
  assert.equal(start.mock.callCount(), 0);
  await wait(1000);
  assert.equal(start.mock.callCount(), 1);
  assert.equal(game.hold, undefined);
});
