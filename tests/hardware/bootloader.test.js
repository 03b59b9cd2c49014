// The installer and its serial connection against the real Optiboot. The page's timers and the
// simulated board share one clock, so every wait takes as long for the board as it would on a desk.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sinon from 'sinon';
import { SerialConnection } from '../../src/components/arduino-device/connection.ts';
import { flash } from '../../src/components/arduino-device/flasher.ts';
import { HEX } from '../helpers/kit.js';
import { BOOT_START, OPTIBOOT, Uno, UnoPort } from '../helpers/uno.js';

/** A sketch that only loops. */
const OTHER_SKETCH = [0xff, 0xcf];
const TWO_PAGES = HEX.subarray(0, 256);
const SYNC = [0x30, 0x20];

async function install(port, image, { onProgress = () => {}, eachMs = () => {} } = {}) {
  const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let isDone = false;
  const installing = flash(await SerialConnection.open(port), image, onProgress);
  installing.catch(() => {}).then(() => (isDone = true));
  for (let ms = 0; !isDone; ms++) {
    eachMs(ms);
    port.runMillisecond();
    await clock.tickAsync(1);
  }
  clock.restore();
  return installing;
}

function run(board, ms) {
  for (let done = 0; done < ms; done++) board.runMillisecond();
}

test('Optiboot reads nothing for 440 ms, and two syncs in that time make it give up', () => {
  const board = new Uno(OTHER_SKETCH);
  board.pressReset();
  for (const ms of [100, 250]) {
    run(board, ms);
    board.send(SYNC);
  }
  run(board, 85);
  assert.deepEqual([board.said, board.overruns], ['', 1]);
  run(board, 10);
  assert.equal(board.said, '\x14\x10');
  board.send(SYNC);
  run(board, 100);
  assert.deepEqual([board.said, board.cpu.pc], ['\x14\x10', 0]);
});

test('it writes and verifies the image, which then runs, and leaves the bootloader alone', async () => {
  const [board, progress] = [new Uno(OTHER_SKETCH), []];
  await install(new UnoPort(board), HEX, { onProgress: (share) => progress.push(share) });
  assert.deepEqual(board.bytes.subarray(0, HEX.length), HEX);
  assert.deepEqual(
    board.bytes.subarray(BOOT_START, OPTIBOOT.length),
    OPTIBOOT.subarray(BOOT_START),
  );
  assert.ok(Math.max(...board.pagesWritten) < HEX.length);
  assert.deepEqual([progress.at(-1), progress.toSorted(), board.overruns], [1, progress, 0]);
  assert.match(board.boot(false), /^Roll \d/);
});

test('a board that the port cannot reset is caught whenever RESET is pressed', async () => {
  for (const pressedAt of [0, 400, 650, 1100, 2500]) {
    const board = new Uno(HEX);
    const eachMs = (ms) => ms === pressedAt && board.pressReset();
    await install(new UnoPort(board, { resetsBoard: false }), TWO_PAGES, { eachMs });
    assert.deepEqual([board.pagesWritten, board.overruns], [[0, 128], 0], `at ${pressedAt} ms`);
  }
});

test('when noise makes the bootloader give up, the board is reset again', async () => {
  const board = new Uno(OTHER_SKETCH);
  await install(new UnoPort(board), TWO_PAGES, { eachMs: (ms) => ms === 500 && board.send([0]) });
  assert.deepEqual(board.pagesWritten, [0, 128]);
});

test('it writes nothing to another chip, and no image that would reach the bootloader', async () => {
  const board = new Uno(OTHER_SKETCH);
  const asAtmega168 = (reply) => reply.map((byte) => ({ 0x95: 0x94, 0x0f: 0x06 })[byte] ?? byte);
  await assert.rejects(install(new UnoPort(board, { alter: asAtmega168 }), HEX), {
    problem: 'wrong-chip',
  });
  await assert.rejects(install(new UnoPort(board), new Uint8Array(0x7801)), /bootloader/);
  assert.deepEqual(board.pagesWritten, []);
});

test('it notices a worn cell, a cut cable and a silent board', async () => {
  const attempt = (alter, board = new Uno(OTHER_SKETCH)) =>
    install(new UnoPort(board, { alter: (reply) => alter(board, reply) }), TWO_PAGES);
  const worn = (board, reply) => {
    if (board.pagesWritten.length) board.bytes[0] = 0;
    return reply;
  };
  await assert.rejects(attempt(worn), { problem: 'not-verified' });
  await assert.rejects(
    attempt((board, reply) => (board.pagesWritten.length ? [] : reply)),
    { problem: 'interrupted' },
  );
  await assert.rejects(
    attempt(() => []),
    { problem: 'no-bootloader' },
  );
});
