// Installs firmware by STK500 version 1, as far as the Uno's bootloader speaks that protocol.
import type { Problem } from './wording.js';

export interface Wire {
  onBytes?: (bytes: Uint8Array) => void;
  write(bytes: Uint8Array): void;
  /** Resolves as the board resets. */
  pulseReset(): Promise<void>;
}

export class FlashError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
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
/** Every command ends with this byte. */
const END = 0x20;
/** Every reply comes between these two. */
const IN_SYNC = 0x14;
const OK = 0x10;
/** This tells a read or a write to use flash memory, and not EEPROM. */
const FLASH = 0x46;

/** The chip's signature. */
const ATMEGA328P = [0x1e, 0x95, 0x0f];
const PAGE_BYTES = 128;
/** Where the largest bootloader made for this chip begins. */
const BOOTLOADER_START = 0x7800;

/**
 * After a reset, Optiboot blinks for about 440 ms without reading, and then waits 1 s for a command.
 * Meanwhile the chip holds only three bytes. A second two-byte sync would lose its end, and what was
 * left of it would make Optiboot give up and start the sketch. So the first sync waits out the
 * blinking, and the others are too far apart for two to fall in it, as when RESET is pressed by hand.
 */
const SYNC = { firstAfterMs: 500, everyMs: 550, triesPerReset: 4, resets: 2 };
/** This is long enough for the answer to an earlier sync to arrive. */
const LATE_REPLY_MS = 100;
const REPLY_MS = 2000;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

class Bootloader {
  private received: number[] = [];
  private onReceived?: () => void;

  constructor(private readonly wire: Wire) {
    wire.onBytes = (bytes) => {
      for (const byte of bytes) this.received.push(byte);
      this.onReceived?.();
    };
  }

  /** Gives the bytes between the reply's two marks. */
  async request(command: number[], length = 0, ms = REPLY_MS): Promise<number[]> {
    this.received = [];
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.onReceived = () => {
        if (this.received.length < length + 2 || this.received[0] !== IN_SYNC) return;
        clearTimeout(timer);
        resolve();
      };
      this.wire.write(Uint8Array.of(...command, END));
    });
    const [first, ...rest] = this.received;
    if (first !== IN_SYNC || rest[length] !== OK) throw new FlashError('interrupted');
    return rest.slice(0, length);
  }

  async sync(): Promise<void> {
    for (let resets = 0; resets < SYNC.resets; resets++) {
      await this.wire.pulseReset();
      await sleep(SYNC.firstAfterMs);
      for (let tries = 0; tries < SYNC.triesPerReset; tries++) {
        const nextTry = sleep(SYNC.everyMs);
        const isAnswered = await this.request([COMMAND.sync], 0, SYNC.everyMs).catch(() => false);
        if (isAnswered) {
          await sleep(LATE_REPLY_MS);
          return;
        }
        await nextTry;
      }
    }
    throw new FlashError('no-bootloader');
  }

  /** Addresses count 16-bit words, low byte first. */
  async requestAtPage(
    page: number,
    command: number,
    bytes: number[],
    length = 0,
  ): Promise<number[]> {
    const word = (page * PAGE_BYTES) / 2;
    await this.request([COMMAND.address, word & 0xff, word >> 8]);
    return this.request([command, 0, PAGE_BYTES, FLASH, ...bytes], length);
  }
}

/** Writes an image from address 0, and reads it back. Progress runs from 0 to 1. */
export async function flash(wire: Wire, image: Uint8Array, onProgress: (share: number) => void) {
  if (image.length > BOOTLOADER_START)
    throw new RangeError('The image would reach the bootloader.');
  const pages = Array.from({ length: Math.ceil(image.length / PAGE_BYTES) }, (_, page) =>
    Array.from({ length: PAGE_BYTES }, (_, at) => image[page * PAGE_BYTES + at] ?? 0xff),
  );
  const bootloader = new Bootloader(wire);
  await bootloader.sync();
  const signature = await bootloader.request([COMMAND.signature], ATMEGA328P.length);
  if (String(signature) !== String(ATMEGA328P)) throw new FlashError('wrong-chip');

  await bootloader.request([COMMAND.enter]);
  for (const [page, bytes] of pages.entries()) {
    await bootloader.requestAtPage(page, COMMAND.write, bytes);
    onProgress((page + 1) / pages.length / 2);
  }
  for (const [page, bytes] of pages.entries()) {
    const read = await bootloader.requestAtPage(page, COMMAND.read, [], PAGE_BYTES);
    if (String(read) !== String(bytes)) throw new FlashError('not-verified');
    onProgress((pages.length + page + 1) / pages.length / 2);
  }
  await bootloader.request([COMMAND.leave]);
}
