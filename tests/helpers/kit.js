// The committed image, on the simulated board.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/run.js';
import { Kit } from '../../src/components/arduino-simulator/machine/kit.ts';

export function readHex(path) {
  const bytes = [];
  for (const [, address, data] of readFileSync(path, 'utf8').matchAll(
    /^:..(....)00(\w*)\w\w\r?$/gm,
  )) {
    Buffer.from(data, 'hex').forEach((byte, at) => (bytes[parseInt(address, 16) + at] = byte));
  }
  return Uint8Array.from(bytes, (byte = 0xff) => byte);
}

export const HEX = readHex(join(ROOT, 'firmware/chalkplay.hex'));

/** Timer 0 overflows every 16,384 cycles, and a longer leap could miss one. */
const LEAP_CYCLES = 15_000;
const MS_BETWEEN_LEAPS = 0.05;
const LEAPS_TO_BOOT = 700;
const MS_TO_FINISH_DRAWING = 20;

export class BenchKit extends Kit {
  said = '';

  constructor() {
    super(HEX);
    this.onSerial = (byte) => (this.said += String.fromCharCode(byte));
  }

  get screen() {
    return this.display.lines.map((line) => line.trim()).join(' | ');
  }

  /** Runs to the first screen. */
  boot(keepsRam = true) {
    this.reset(keepsRam);
    this.run(340);
    return this.screen;
  }

  /**
   * Booting is nearly all waiting on the timer, so here the timer leaps ahead between short runs.
   * Every step is still taken, in about a tenth of the time, but not at its true moment.
   */
  bootQuickly(keepsRam) {
    this.reset(keepsRam);
    for (let leap = 0; leap < LEAPS_TO_BOOT; leap++) {
      this.run(MS_BETWEEN_LEAPS);
      this.cpu.cycles += LEAP_CYCLES;
    }
    this.run(MS_TO_FINISH_DRAWING);
    return this.screen;
  }

  press(button) {
    for (const isDown of [true, false]) {
      this.hold(button, isDown);
      this.run(30);
    }
    return this.screen;
  }

  /** What it has said since it was last asked. */
  hear(text = '', ms = 20) {
    this.receive(Buffer.from(text, 'latin1'));
    this.run(ms);
    return [this.said, (this.said = '')][0];
  }
}
