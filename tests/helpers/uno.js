// A simulated Uno R3 behind a serial port, with the real Optiboot from Debian's arduino-core-avr.
// It adds what avr8js leaves out and an installer depends on: the delay after a reset, the small
// receive buffer, the watchdog, and writing to flash.
import * as avr from 'avr8js';
import { BenchKit, readHex } from './kit.js';

export const OPTIBOOT = readHex(
  '/usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot/optiboot_atmega328.hex',
);
export const BOOT_START = 0x7e00;

const CYCLES_PER_MS = 16_000;
/** Ten bits at 115,200 baud. */
const CYCLES_PER_BYTE = 1389;
/** The Uno's low fuse, 0xFF, holds the chip this long after any reset. */
const START_UP_MS = 65;
/** Two bytes wait in the receiver's buffer, and a third in its shift register. */
const RECEIVER_BYTES = 3;
const PAGE_WORDS = 64;
const PAGE_WRITE_MS = 4.5;

const SPM = 0x95e8;
const SPM_JOB = { fill: 1, erase: 3, write: 5 };
const REGISTER = { MCUSR: 0x54, SPMCSR: 0x57, WDTCSR: 0x60, UCSRA: 0xc0, UCSRB: 0xc1, UDR: 0xc6 };
const BIT = { EXTRF: 0x02, WDRF: 0x08, WDE: 0x08, RXEN: 0x10, RXC: 0x80 };

export class Uno extends BenchKit {
  // Debian's build is a little too long for a real chip's flash.
  flash = new Uint16Array(0x4100).fill(0xffff);
  bytes = new Uint8Array(this.flash.buffer);
  pagesWritten = [];
  /** How many bytes have come while the receiver was full. */
  overruns = 0;

  #page = new Uint16Array(PAGE_WORDS);
  #wire = [];
  #received = [];
  #nextByteAt = 0;
  #watchdogAt = Infinity;

  /** The sketch is running, or the flash is blank. */
  constructor(sketch = []) {
    super();
    this.bytes.set(OPTIBOOT);
    this.bytes.set(sketch);
    this.#restart(0);
  }

  pressReset() {
    this.#restart(BIT.EXTRF);
  }

  send(bytes) {
    if (!this.#wire.length) this.#nextByteAt = this.cpu.cycles + CYCLES_PER_BYTE;
    this.#wire.push(...bytes);
  }

  runMillisecond() {
    const { cpu, flash } = this;
    for (const end = cpu.cycles + CYCLES_PER_MS; cpu.cycles < end; cpu.tick()) {
      if (this.#wire.length && cpu.cycles >= this.#nextByteAt) this.#receive(this.#wire.shift());
      if (cpu.cycles < START_UP_MS * CYCLES_PER_MS) cpu.cycles += 100;
      else {
        if (flash[cpu.pc] === SPM) this.#selfProgram();
        avr.avrInstruction(cpu);
      }
    }
    if (cpu.cycles >= this.#watchdogAt) this.#restart(BIT.WDRF);
  }

  #restart(cause) {
    this.reset();
    const { cpu } = this;
    new avr.AVRTimer(cpu, avr.timer1Config);
    cpu.pc = BOOT_START / 2;
    cpu.data[REGISTER.MCUSR] = cause;
    this.#received = [];
    this.#nextByteAt = 0;
    this.#watchdogAt = Infinity;

    cpu.readHooks[REGISTER.UDR] = () => this.#received.shift() ?? 0;
    cpu.readHooks[REGISTER.UCSRA] = (at) => cpu.data[at] | (this.#received.length ? BIT.RXC : 0);
    const startWatchdog = (setting) => {
      const ms = setting & BIT.WDE ? 16 << (setting & 7) : Infinity;
      this.#watchdogAt = cpu.cycles + ms * CYCLES_PER_MS;
    };
    cpu.writeHooks[REGISTER.WDTCSR] = startWatchdog;
    cpu.onWatchdogReset = () => startWatchdog(cpu.data[REGISTER.WDTCSR]);
  }

  #receive(byte) {
    this.#nextByteAt += CYCLES_PER_BYTE;
    if (!(this.cpu.data[REGISTER.UCSRB] & BIT.RXEN)) return;
    if (this.#received.length < RECEIVER_BYTES) this.#received.push(byte);
    else if (this.cpu.pc >= BOOT_START / 2) this.overruns++;
  }

  #selfProgram() {
    const { cpu, flash } = this;
    const word = cpu.dataView.getUint16(30, true) / 2;
    const start = word - (word % PAGE_WORDS);
    const job = cpu.data[REGISTER.SPMCSR] & 0x1f;
    if (job === SPM_JOB.fill) this.#page[word - start] = cpu.dataView.getUint16(0, true);
    if (job === SPM_JOB.erase) flash.fill(0xffff, start, start + PAGE_WORDS);
    if (job === SPM_JOB.write) {
      flash.set(this.#page, start);
      this.pagesWritten.push(2 * start);
    }
    const finish = () => (cpu.data[REGISTER.SPMCSR] = 0);
    if (job === SPM_JOB.erase || job === SPM_JOB.write)
      cpu.addClockEvent(finish, PAGE_WRITE_MS * CYCLES_PER_MS);
    else finish();
  }
}

/** As much of Web Serial's port as an installer uses. `alter` may change the board's replies. */
export class UnoPort {
  #isReady = false;
  #stream;

  constructor(board, { resetsBoard = true, alter = (reply) => reply } = {}) {
    Object.assign(this, { board, resetsBoard, alter });
  }

  async open() {
    this.#isReady = true;
    this.readable = new ReadableStream({ start: (stream) => (this.#stream = stream) });
    this.writable = new WritableStream({ write: (bytes) => this.board.send(bytes) });
  }

  /** A capacitor turns the line's change to "ready" into a short press of RESET. */
  async setSignals({ dataTerminalReady }) {
    if (dataTerminalReady && !this.#isReady && this.resetsBoard) this.board.pressReset();
    this.#isReady = dataTerminalReady;
  }

  runMillisecond() {
    const { board } = this;
    board.runMillisecond();
    const reply = this.alter(Buffer.from(board.said, 'latin1'));
    board.said = '';
    if (reply.length) this.#stream.enqueue(Uint8Array.from(reply));
  }
}
