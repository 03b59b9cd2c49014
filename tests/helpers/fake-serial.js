// What a pty cannot show: the chooser, replugging, and a port that is busy. The image is the real one.
import sinon from 'sinon';
import { Kit } from '../../src/components/arduino-simulator/machine/kit.ts';
import { IMAGE } from '../../src/hardware/image.ts';
import * as ui from './elements.js';

export class FakePort {
  readable = null;
  writable = null;
  written = [];

  constructor({ image = IMAGE, info = { usbVendorId: 0x2341, usbProductId: 0x43 } } = {}) {
    this.kit = new Kit(image);
    this.kit.onSerial = (byte) => this.say([byte]);
    this.getInfo = () => info;
  }

  get screen() {
    return this.kit.display.lines.map((line) => line.trim()).join(' | ');
  }

  async open() {
    if (this.isBusy || this.readable) throw new DOMException('', 'NetworkError');
    this.kit.reset();
    this.readable = new ReadableStream({
      start: (stream) => (this.stream = stream),
      cancel: () => (this.stream = undefined),
    });
    this.writable = new WritableStream({
      write: (bytes) => this.kit.receive(bytes, this.written.push(...bytes)),
    });
  }

  async setSignals() {}

  async close() {
    this.readable = this.writable = this.stream = null;
  }

  say(bytes) {
    this.stream?.enqueue(Uint8Array.from(bytes));
  }

  unplug() {
    this.stream.error(new DOMException('', 'NetworkError'));
    this.readable = this.stream = null;
  }
}

export function grant(...ports) {
  const serial = Object.assign(new EventTarget(), {
    ports,
    getPorts: async () => serial.ports,
    requestPort: sinon.stub().rejects(new DOMException('', 'NotFoundError')),
    async run(ms = 300) {
      for (let done = 0; done < ms; done += 50) {
        for (const { kit } of serial.ports) kit.run(50);
        await ui.wait(50);
      }
    },
    async press({ kit }, button) {
      for (const isDown of [true, false]) await serial.run(50, kit.hold(button, isDown));
    },
  });
  sinon.stub(Navigator.prototype, 'serial').get(() => serial);
  return serial;
}
