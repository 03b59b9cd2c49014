import { BAUD } from '../../hardware/protocol.js';

/** The time that avrdude gives the capacitor on the board's reset line to discharge. */
const RESET_RECOVERY_MS = 250;

/** An open serial port, as bytes in and bytes out. */
export class SerialConnection {
  onBytes?: (bytes: Uint8Array) => void;
  /** Settles when the port has closed, with whether it was lost rather than let go. */
  readonly ended: Promise<boolean>;

  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  private isClosing = false;

  private constructor(readonly port: SerialPort) {
    this.writer = port.writable!.getWriter();
    this.ended = this.read();
  }

  static async open(port: SerialPort): Promise<SerialConnection> {
    await port.open({ baudRate: BAUD });
    return new SerialConnection(port);
  }

  /** A write that fails is not reported here, as the reading end soon says why. */
  write(bytes: Uint8Array): void {
    this.writer.write(bytes).catch(() => {});
  }

  /** A pulse on these lines resets an Uno, which then starts in its bootloader. */
  async pulseReset(): Promise<void> {
    // A port without these lines is no fault, as RESET can be pressed by hand.
    const signal = (level: boolean) =>
      this.port.setSignals({ dataTerminalReady: level, requestToSend: level }).catch(() => {});
    await signal(false);
    await new Promise((resolve) => setTimeout(resolve, RESET_RECOVERY_MS));
    await signal(true);
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await this.reader?.cancel().catch(() => {});
    await this.ended;
  }

  private async read(): Promise<boolean> {
    // After a framing error or an overrun the port offers a fresh stream; after an unplug, none.
    let previous;
    while (!this.isClosing) {
      const stream = this.port.readable;
      if (!stream || stream === previous) break;
      previous = stream;
      await this.readToEnd(stream);
    }
    await (this.isClosing ? this.writer.close() : this.writer.abort()).catch(() => {});
    this.writer.releaseLock();
    await this.port.close().catch(() => {});
    return !this.isClosing;
  }

  private async readToEnd(stream: ReadableStream<Uint8Array>): Promise<void> {
    const reader = stream.getReader();
    this.reader = reader;
    for (;;) {
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk?.value) break;
      this.onBytes?.(chunk.value);
    }
    reader.releaseLock();
  }
}
