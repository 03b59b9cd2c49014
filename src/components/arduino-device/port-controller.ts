import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { DeviceController } from '../../runtime/kit/device-controller.js';
import { SerialConnection } from './connection.js';
import { flash, FlashError } from './flasher.js';
import { choosePort, claimedPorts, isKit, whyUnavailable } from './ports.js';
import type { Problem } from './wording.js';

/** The controllers whose kit was unplugged. */
const awaitingReplug = new Set<PortController>();

function problemOf({ name }: Error): Problem {
  if (name === 'SecurityError') return 'forbidden';
  return name === 'NotFoundError' ? 'cancelled' : 'busy';
}

/** Finds, opens and lets go of one element's port. Its jobs run one after another. */
export class PortController implements ReactiveController {
  connection?: SerialConnection;
  problem?: Problem;
  /** It runs from 0 to 1 during an install, and is absent at other times. */
  progress?: number;
  isJustInstalled = false;

  private lastPort?: SerialPort;
  /** After Disconnect, a replug is left alone. */
  private isWanted = true;
  private jobs: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: ReactiveControllerHost & { readonly isConnected: boolean },
    private readonly controller: Pick<DeviceController, 'open' | 'close' | 'receive'>,
  ) {
    host.addController(this);
  }

  hostConnected() {
    this.problem ??= whyUnavailable();
    if (whyUnavailable()) return;
    navigator.serial.addEventListener('connect', this.reopen);
    this.reopen();
  }

  hostDisconnected() {
    navigator.serial?.removeEventListener('connect', this.reopen);
    // An element that is only being moved is back before this runs.
    this.queue(async () => {
      if (!this.host.isConnected) await this.release();
    });
  }

  /** The port from before is tried first, as asking again would only be a chore. */
  connect(showsAll = false): void {
    this.isWanted = true;
    this.queue(async () => {
      const { lastPort } = this;
      const isStillThere =
        lastPort &&
        !claimedPorts.has(lastPort) &&
        (await navigator.serial.getPorts()).includes(lastPort);
      if (!this.connection)
        await this.open(isStillThere && !showsAll ? lastPort : await choosePort(showsAll));
    });
  }

  disconnect(): void {
    this.isWanted = false;
    this.queue(async () => {
      await this.release();
      this.problem = undefined;
    });
  }

  install(): void {
    this.queue(async () => {
      const { connection } = this;
      if (!connection) return;
      this.controller.close(false);
      const showProgress = (share?: number) => {
        this.progress = share;
        this.host.requestUpdate();
      };
      showProgress(0);
      try {
        const { IMAGE } = await import('../../hardware/image.js');
        await flash(connection, IMAGE, showProgress);
        this.problem = undefined;
        this.isJustInstalled = true;
      } catch (error) {
        this.problem = error instanceof FlashError ? error.problem : 'interrupted';
      }
      showProgress(undefined);
      if (this.connection) this.link(connection);
    });
  }

  private readonly reopen = () =>
    this.queue(async () => {
      if (this.connection || !this.isWanted || !this.host.isConnected) return;
      const granted = await navigator.serial.getPorts();
      const free = granted.filter((port) => isKit(port) && !claimedPorts.has(port));
      const port = free.find((each) => each === this.lastPort) ?? free[0];
      // With a kit for each player, a replugged one goes to whoever lost theirs.
      const belongsToAnother = awaitingReplug.size > 0 && !awaitingReplug.has(this);
      if (port && !belongsToAnother) await this.open(port);
    });

  private queue(job: () => unknown): void {
    this.jobs = this.jobs
      .then(job)
      .catch((error: Error) => {
        this.problem = problemOf(error);
      })
      .then(() => this.host.requestUpdate());
  }

  private async open(port: SerialPort): Promise<void> {
    if (claimedPorts.has(port)) throw new Error('Another element has this port.');
    claimedPorts.add(port);
    this.lastPort = port;
    const connection = await SerialConnection.open(port).catch((error) => {
      claimedPorts.delete(port);
      throw error;
    });
    awaitingReplug.delete(this);
    this.connection = connection;
    this.problem = undefined;
    this.isJustInstalled = false;
    this.link(connection);
    void connection.ended.then((wasLost) => {
      claimedPorts.delete(port);
      this.connection = undefined;
      this.controller.close(false);
      if (wasLost) {
        this.problem = 'unplugged';
        awaitingReplug.add(this);
      }
      this.host.requestUpdate();
    });
  }

  private link(connection: SerialConnection): void {
    connection.onBytes = (bytes) => this.controller.receive(bytes);
    this.controller.open((bytes) => connection.write(bytes));
  }

  private async release(): Promise<void> {
    awaitingReplug.delete(this);
    this.controller.close(true);
    await this.connection?.close();
  }
}
