import type { ReactiveController, ReactiveElement } from 'lit';
import type { DeviceController } from '../../runtime/kit/device-controller.js';
import { Connection } from './connection.js';
import { flash, FlashError } from './flasher.js';
import { choosePort, claimed, isKit, whyUnavailable } from './ports.js';
import type { Trouble } from './wording.js';

/** Those whose kit was unplugged. */
const waiting = new Set<PortKeeper>();

/** Finds, opens and lets go of one element's port. Its jobs run one after another. */
export class PortKeeper implements ReactiveController {
  connection?: Connection;
  trouble?: Trouble;
  /** From 0 to 1, during an install. */
  progress?: number;
  isJustInstalled = false;

  private lastPort?: SerialPort;
  /** After Disconnect, a replug is left alone. */
  private isWanted = true;
  private jobs: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: ReactiveElement,
    private readonly controller: DeviceController,
  ) {
    host.addController(this);
  }

  hostConnected() {
    this.trouble ??= whyUnavailable();
    if (whyUnavailable()) return;
    navigator.serial.addEventListener('connect', this.reopen);
    this.reopen();
  }

  hostDisconnected() {
    navigator.serial?.removeEventListener('connect', this.reopen);
    // An element that is only being moved is back before this runs.
    this.queue(() => this.host.isConnected || this.release());
  }

  /** The port from before is tried first, as asking again would only be a chore. */
  connect(showsAll = false): void {
    this.isWanted = true;
    this.queue(async () => {
      const { lastPort } = this;
      const isStillThere =
        lastPort &&
        !claimed.has(lastPort) &&
        (await navigator.serial.getPorts()).includes(lastPort);
      if (!this.connection)
        await this.open(isStillThere && !showsAll ? lastPort : await choosePort(showsAll));
    });
  }

  disconnect(): void {
    this.isWanted = false;
    this.queue(async () => {
      await this.release();
      this.trouble = undefined;
    });
  }

  install(): void {
    this.queue(async () => {
      const { connection } = this;
      if (!connection) return;
      this.controller.close(false);
      const report = (share?: number) => {
        this.progress = share;
        this.host.requestUpdate();
      };
      report(0);
      try {
        await flash(connection, (await import('../../hardware/image.js')).IMAGE, report);
        [this.trouble, this.isJustInstalled] = [undefined, true];
      } catch (error) {
        this.trouble = error instanceof FlashError ? error.trouble : 'interrupted';
      }
      report();
      if (this.connection) this.link(connection);
    });
  }

  private readonly reopen = () =>
    this.queue(async () => {
      if (this.connection || !this.isWanted || !this.host.isConnected) return;
      const granted = await navigator.serial.getPorts();
      const free = granted.filter((port) => isKit(port) && !claimed.has(port));
      const port = free.find((each) => each === this.lastPort) ?? free[0];
      // With a kit for each player, a replugged one goes to whoever lost theirs.
      const isAnothers = waiting.size > 0 && !waiting.has(this);
      if (port && !isAnothers) await this.open(port);
    });

  private queue(job: () => unknown): void {
    this.jobs = this.jobs
      .then(job)
      .catch(({ name }: Error) => {
        this.trouble =
          name === 'SecurityError' ? 'forbidden' : name === 'NotFoundError' ? 'cancelled' : 'busy';
      })
      .then(() => this.host.requestUpdate());
  }

  private async open(port: SerialPort): Promise<void> {
    if (claimed.has(port)) throw new Error('Another element has this port.');
    claimed.add(port);
    this.lastPort = port;
    const connection = await Connection.open(port).catch((error) => {
      claimed.delete(port);
      throw error;
    });
    waiting.delete(this);
    [this.connection, this.trouble, this.isJustInstalled] = [connection, undefined, false];
    this.link(connection);
    void connection.ended.then((wasLost) => {
      claimed.delete(port);
      this.connection = undefined;
      this.controller.close(false);
      if (wasLost) {
        this.trouble = 'unplugged';
        waiting.add(this);
      }
      this.host.requestUpdate();
    });
  }

  private link(connection: Connection): void {
    connection.onBytes = (bytes) => this.controller.hear(bytes);
    this.controller.open((bytes) => connection.write(bytes));
  }

  private async release(): Promise<void> {
    waiting.delete(this);
    this.controller.close(true);
    await this.connection?.close();
  }
}
