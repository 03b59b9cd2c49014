// STK500 version 1, as far as the Uno's bootloader speaks it.
import type { Trouble } from './wording.js';

export interface Wire {
  onBytes?: (bytes: Uint8Array) => void;
  write(bytes: Uint8Array): void;
  /** Resolves as the board resets. */
  pulseReset(): Promise<void>;
}

export class FlashError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

const COMMAND = {
  sync: 0x30,
  enter: 0x50,
  leave: 0x51,
  address: 0x55,
  write: 0x64,
  read: 0x74,
  signature: 0x75,
};
const [END, IN_SYNC, OK, FLASH] = [0x20, 0x14, 0x10, 0x46];

const ATMEGA328P = [0x1e, 0x95, 0x0f];
const PAGE = 128;
/** Where the largest bootloader made for this chip begins. */
const BOOTLOADER = 0x7800;

/**
 * After a reset, Optiboot blinks for about 440 ms without reading, and then waits 1 s for a command.
 * Meanwhile the chip holds only three bytes. A second two-byte sync would lose its end, and what was
 * left of it would make Optiboot give up and start the sketch. So the first sync waits out the
 * blinking, and the others are too far apart for two to fall in it, as when RESET is pressed by hand.
 */
const SYNC = { firstAfterMs: 500, everyMs: 550, triesPerReset: 4, resets: 2 };
/** Long enough for the answer to an earlier sync to arrive. */
const SETTLE_MS = 100;
const REPLY_MS = 2000;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

class Bootloader {
  private heard: number[] = [];
  private onHeard?: () => void;

  constructor(private readonly wire: Wire) {
    wire.onBytes = (bytes) => {
      for (const byte of bytes) this.heard.push(byte);
      this.onHeard?.();
    };
  }

  /** Gives the bytes between the reply's two marks. */
  async ask(command: number[], length = 0, ms = REPLY_MS): Promise<number[]> {
    this.heard = [];
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.onHeard = () => {
        if (this.heard.length < length + 2 || this.heard[0] !== IN_SYNC) return;
        clearTimeout(timer);
        resolve();
      };
      this.wire.write(Uint8Array.of(...command, END));
    });
    const [first, ...rest] = this.heard;
    if (first !== IN_SYNC || rest[length] !== OK) throw new FlashError('interrupted');
    return rest.slice(0, length);
  }

  async sync(): Promise<void> {
    for (let resets = 0; resets < SYNC.resets; resets++) {
      await this.wire.pulseReset();
      await sleep(SYNC.firstAfterMs);
      for (let tries = 0; tries < SYNC.triesPerReset; tries++) {
        const nextTry = sleep(SYNC.everyMs);
        const isAnswered = await this.ask([COMMAND.sync], 0, SYNC.everyMs).catch(() => false);
        await (isAnswered ? sleep(SETTLE_MS) : nextTry);
        if (isAnswered) return;
      }
    }
    throw new FlashError('no-bootloader');
  }

  /** Addresses count 16-bit words, low byte first. */
  async atPage(page: number, command: number, bytes: number[], length = 0): Promise<number[]> {
    const word = (page * PAGE) / 2;
    await this.ask([COMMAND.address, word & 0xff, word >> 8]);
    return this.ask([command, 0, PAGE, FLASH, ...bytes], length);
  }
}

/** Writes an image from address 0, and reads it back. Progress runs from 0 to 1. */
export async function flash(wire: Wire, image: Uint8Array, onProgress: (share: number) => void) {
  if (image.length > BOOTLOADER) throw new RangeError('The image would reach the bootloader.');
  const pages = Array.from({ length: Math.ceil(image.length / PAGE) }, (_, page) =>
    Array.from({ length: PAGE }, (_, at) => image[page * PAGE + at] ?? 0xff),
  );
  const bootloader = new Bootloader(wire);
  await bootloader.sync();
  const signature = await bootloader.ask([COMMAND.signature], ATMEGA328P.length);
  if (String(signature) !== String(ATMEGA328P)) throw new FlashError('wrong-chip');

  await bootloader.ask([COMMAND.enter]);
  for (const [page, bytes] of pages.entries()) {
    await bootloader.atPage(page, COMMAND.write, bytes);
    onProgress((page + 1) / pages.length / 2);
  }
  for (const [page, bytes] of pages.entries()) {
    const read = await bootloader.atPage(page, COMMAND.read, [], PAGE);
    if (String(read) !== String(bytes)) throw new FlashError('not-verified');
    onProgress((pages.length + page + 1) / pages.length / 2);
  }
  await bootloader.ask([COMMAND.leave]);
}
