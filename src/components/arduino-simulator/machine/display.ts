import type { AVRIOPort } from 'avr8js';
import { COLUMNS, type Lines } from '../../../hardware/protocol.js';

// These are Arduino pins 13 and 12, as bits of port B. D4 to D7 are its bits 3 down to 0.
const RS = 1 << 5;
const ENABLE = 1 << 4;

const SECOND_LINE = 0x40;
const SPACE = 0x20;

/** A command is named by its highest set bit, and the bits below that are its argument. */
const COMMAND = { clear: 0x01, setFunction: 0x20, setAddress: 0x80 };
/** This bit of `setFunction` asks for all eight data lines. */
const EIGHT_BIT = 0x10;

/** As much of an HD44780 as plain text needs. Like the real one, it outlives the board's RESET. */
export class Display {
  private readonly memory = new Uint8Array(128).fill(SPACE);
  private address = 0;
  private isFourBit = false;
  private firstHalf?: number;

  get lines(): Lines {
    const line = (start: number) =>
      String.fromCharCode(...this.memory.subarray(start, start + COLUMNS));
    return [line(0), line(SECOND_LINE)];
  }

  wireTo(port: AVRIOPort): void {
    port.addListener((pins, before) => {
      // The display reads its pins as ENABLE falls.
      if (!(before & ENABLE) || pins & ENABLE) return;
      const half = ((pins & 1) << 3) | ((pins & 2) << 1) | ((pins & 4) >> 1) | ((pins & 8) >> 3);
      if (this.isFourBit && this.firstHalf === undefined) {
        this.firstHalf = half;
        return;
      }
      const value = this.isFourBit ? (this.firstHalf! << 4) | half : half << 4;
      this.firstHalf = undefined;
      if (pins & RS) this.memory[this.address++ % this.memory.length] = value;
      else this.execute(value);
    });
  }

  private execute(command: number): void {
    if (command >= COMMAND.setAddress) this.address = command - COMMAND.setAddress;
    else if (command >= COMMAND.setFunction && command < 2 * COMMAND.setFunction)
      this.isFourBit = !(command & EIGHT_BIT);
    else if (command === COMMAND.clear) {
      this.memory.fill(SPACE);
      this.address = 0;
    }
  }
}
