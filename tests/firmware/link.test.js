import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sinon from 'sinon';
import { KitLink } from '../../src/hardware/kit-link.ts';
import { fitLine, frame, LineReader } from '../../src/hardware/protocol.ts';
import { Random } from '../../src/engine/random.ts';
import { BenchKit } from '../helpers/kit.js';

const show = (top, token = 'ab12') => frame(`SHOW ${token} ${top.padEnd(32)}`);
const lastKeys = (said) => new LineReader().take(Buffer.from(said, 'latin1')).at(-1);

function linkedKit() {
  const kit = new BenchKit();
  kit.boot(false);
  kit.hear(show('Hello'));
  return kit;
}

test('the manual’s lines are the ones spoken', () => {
  const kit = new BenchKit();
  assert.equal(kit.hear('', 100), '$CP1 BOOT*0341\n');
  assert.equal(kit.hear(show('Hello')), frame('KEYS ab12 0 '));
  assert.equal(kit.press('green'), 'Hello | ');
  assert.equal(kit.hear(), frame('KEYS ab12 1 G'));
});

test('it stands alone after five quiet seconds, or at once on BYE', () => {
  const kit = linkedKit();
  kit.run(4900);
  assert.equal(kit.screen, 'Hello | ');
  kit.run(200);
  assert.equal(kit.screen, 'No computer. | RESET: new turn');
  kit.hear(show('Back') + frame('BYE'));
  assert.match(kit.screen, /^No computer/);
  assert.match(kit.boot(), /^Roll/);
});

test('a press of 30 ms counts once, however it bounces, while the LCD is being written', () => {
  const bounces = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 8 });
  const press = fc.record({
    button: fc.constantFrom('red', 'green'),
    closing: bounces,
    opening: bounces,
  });
  fc.assert(
    fc.property(fc.array(press, { minLength: 1, maxLength: 8 }), (presses) => {
      const kit = linkedKit();
      for (const { button, closing, opening } of presses) {
        kit.receive(Buffer.from(show('Busy').repeat(14)));
        for (const [isDown, tenths] of [
          [true, closing],
          [false, opening],
        ]) {
          const end = kit.cpu.cycles + 30 * 16_000;
          tenths.forEach((length, at) =>
            kit.run(length / 10, kit.hold(button, isDown === !(at % 2))),
          );
          kit.hold(button, isDown);
          kit.run(isDown ? (end - kit.cpu.cycles) / 16_000 : 30);
        }
      }
      const { count, presses: heard } = lastKeys(kit.hear());
      assert.deepEqual(
        [count, heard],
        [presses.length, presses.map(({ button }) => button[0].toUpperCase()).join('')],
      );
    }),
    { seed: 9, numRuns: 12 },
  );
});

test('noise, half lines and other versions change nothing, and the next sound line is obeyed', () => {
  const kit = linkedKit();
  const spoilt = fc.tuple(fc.nat(50), fc.integer({ min: 1, max: 255 })).map(([at, flip]) => {
    const bytes = Buffer.from(show('Spoilt'));
    bytes[at] ^= flip;
    return bytes.toString('latin1');
  });
  const noise = fc.oneof(
    spoilt,
    fc
      .uint8Array({ maxLength: 300, size: 'max' })
      .map((bytes) => Buffer.from(bytes).toString('latin1')),
    fc.nat(50).map((length) => show('Half').slice(0, length)),
    fc.constantFrom(
      frame(`SHOW ab12 ${'v2'.padEnd(32)}`, 2),
      frame('SHOW ab12 short'),
      `$${'x'.repeat(500)}\n`,
    ),
  );
  fc.assert(
    fc.property(noise, fc.nat(), (noise, number) => {
      const before = kit.screen;
      kit.hear(noise, 60);
      assert.equal(kit.screen, before);
      kit.hear(show(`${number}`));
      assert.equal(kit.screen, `${number} | `);
    }),
    { seed: 10, numRuns: 80 },
  );
});

/** The computer's real end of the link and the real image, on one clock. */
function wired(context, spoil = (byte) => byte) {
  const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  context.after(() => clock.restore());
  const [kit, presses, healths] = [new BenchKit(), [], new Set()];
  const link = new KitLink({
    write: (bytes) => kit.receive(bytes.map(spoil)),
    lines: () => ['Presses', `${presses.length}`],
    onPress: (button) => presses.push(button),
    onHealth: (health) => healths.add(health),
  });
  kit.onSerial = (byte) => link.receive(Uint8Array.of(spoil(byte)));
  const run = (ms) => {
    for (let done = 0; done < ms; done += 20) kit.run(20, clock.tick(20));
  };
  return { kit, link, presses, healths, run, wait: clock.tick };
}

test('RESET counts once as a press, but not the reset that opening the port causes', (context) => {
  const { kit, link, presses, run } = wired(context);
  link.open();
  link.receive(Buffer.from(frame('KEYS old1 3 GGG')));
  run(600);
  assert.deepEqual([presses, kit.screen], [[], 'Presses | 0']);
  kit.reset();
  run(600);
  assert.deepEqual([presses, kit.screen], [['reset'], 'Presses | 1']);
});

test('RESET counts after a long hold and a bootloader’s silence', (context) => {
  const { kit, link, presses, run, wait } = wired(context);
  link.open();
  run(600);
  kit.reset();
  wait(4000);
  run(600);
  assert.deepEqual(presses, ['reset']);
});

test('no press is lost after the page has been held up until the kit stood alone', (context) => {
  const { kit, link, presses, run } = wired(context);
  link.open();
  run(600);
  run(100, kit.press('green'));
  const [pass, buffered] = [kit.onSerial, []];
  kit.onSerial = (byte) => buffered.push(byte);
  kit.run(6000);
  buffered.forEach((kit.onSerial = pass));
  run(300);
  run(100, kit.press('red'));
  assert.deepEqual(presses, ['green', 'red']);
});

test('over a wire that spoils one byte in a hundred, each press arrives once and in order', (context) => {
  const random = Random.seeded('wire', 'noise');
  const { kit, link, presses, healths, run } = wired(context, (byte) =>
    random.percent(1) ? random.int(0, 255) : byte,
  );
  link.open();
  run(2000);
  const pressed = Array.from({ length: 40 }, () => random.pick(['red', 'green']));
  for (const button of pressed) run(100, kit.press(button));
  run(3000);
  assert.deepEqual(presses, pressed);
  assert.ok(healths.has('noisy'));
});

test('any text is fitted to the LCD', () => {
  assert.equal(fitLine('Zoë’s 李 $~\\\n and more'), "Zoe's ? ???? and");
});
