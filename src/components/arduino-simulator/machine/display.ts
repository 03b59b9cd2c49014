import type { AVRIOPort } from 'avr8js';
import { COLUMNS, type Lines } from '../../../hardware/protocol.js';

/** Arduino pins 13 and 12, as bits of port B. D4 to D7 are its bits 3 down to 0. */
const [RS, ENABLE] = [1 << 5, 1 << 4];
const SECOND_LINE = 0x40;

/** As much of an HD44780 as plain text needs. Like the real one, it outlives the board's RESET. */
export class Display {
  private readonly memory = new Uint8Array(128).fill(0x20);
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
      if (!(before & ENABLE) || pins & ENABLE) return;
      const half = ((pins & 1) << 3) | ((pins & 2) << 1) | ((pins & 4) >> 1) | ((pins & 8) >> 3);
      if (this.isFourBit && this.firstHalf === undefined) return void (this.firstHalf = half);
      const value = this.isFourBit ? (this.firstHalf! << 4) | half : half << 4;
      this.firstHalf = undefined;
      if (pins & RS) this.memory[this.address++ % this.memory.length] = value;
      else this.obey(value);
    });
  }

  private obey(command: number): void {
    if (command & 0x80) this.address = command & 0x7f;
    else if (command >> 5 === 1) this.isFourBit = !(command & 0x10);
    else if (command === 1) {
      this.memory.fill(0x20);
      this.address = 0;
    }
  }
}
