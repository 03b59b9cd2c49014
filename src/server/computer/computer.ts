import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { ticketLink, type ComputerStatus } from '../../protocol/computer.js';
import { isEveryInterface, LOOPBACK, urlOf } from '../addresses.js';
import type { AdditionParts } from '../index.js';
import { findNetworks } from '../networks.js';
import { refuse, report } from '../refusal.js';
import { countRows } from '../store/count-rows.js';
import { Listener } from './listener.js';
import { Passes } from './passes.js';
import type { ComputerRecord } from './record.js';

export interface ComputerOptions {
  record: ComputerRecord;
  /** When this download was made. */
  builtAt: number;
  /** The port that it should have. It is absent if a flag chose one. */
  usualPort?: number;
  /** The host that a flag chose. */
  host?: string;
  /** A flag has said who may connect, so the teacher is not asked. */
  isFixed: boolean;
  /** Called when the teacher presses Stop. */
  stop(): void;
}

/** No system says when its networks change in a way that Node can hear, so they are looked at. */
const NETWORK_CHECK_MS = 2000;

/** What the download adds to a server: the things that a teacher would otherwise need flags for. */
export class Computer {
  readonly passes = new Passes();
  /** Where pupils' devices can reach the server at present. */
  address?: string;

  private listener!: Listener;
  private onAddressChange = () => {};
  private mayJoin?: boolean;
  private busyPort?: number;
  private hasNewer = false;

  constructor(readonly options: ComputerOptions) {}

  async attach({ http, service }: AdditionParts): Promise<void> {
    const classes = service.classes ?? refuse('noClasses');
    const { record, host, isFixed } = this.options;
    this.listener = new Listener(http);
    if (isFixed) this.mayJoin = isEveryInterface(this.listener.host);
    this.settlePort((await countRows(classes.queries.selectFrom('classes'))) > 0);
    this.onAddressChange = () => service.rooms.refresh();
    this.watchNetworks(http);
    record.change({ running: { url: this.url, host, key: this.passes.key } });
  }

  /** Where this computer's own browser finds the server. */
  get url(): string {
    const { host, port } = this.listener;
    return urlOf(isEveryInterface(host) ? LOOPBACK : this.options.host || LOOPBACK, port);
  }

  get status(): Omit<ComputerStatus, 'usualTeacher' | 'otherTeachers'> {
    const { record, isFixed } = this.options;
    const { mayJoin, busyPort, hasNewer, listener, openAddress } = this;
    return {
      ...this.networks,
      mayJoin,
      isFixed,
      port: listener.port,
      busyPort,
      areCardsStale: !!busyPort && record.fields.port !== listener.port,
      oldCardsAddress: openAddress && this.cardAddresses.find((each) => each !== openAddress),
      hasNewer,
      folder: record.folder,
    };
  }

  /** Gives an address that signs a browser in, once. */
  newLink(): string {
    return ticketLink(this.url, this.passes.newTicket());
  }

  noteStartOf(builtAt: number): void {
    this.hasNewer ||= builtAt > this.options.builtAt;
  }

  async letJoin(mayJoin: boolean): Promise<void> {
    const { record, isFixed } = this.options;
    if (isFixed) refuse('stale');
    const { port } = this.listener;
    try {
      await this.listener.setOpen(mayJoin);
    } catch (error) {
      // Another program can hold a port on the network that was free on loopback.
      report(error);
      record.change({ avoidedPort: port });
      refuse('portTaken', { port: String(port) });
    }
    this.mayJoin = mayJoin;
    this.updateAddress();
    if (mayJoin && record.fields.avoidedPort === port) record.change({ avoidedPort: undefined });
  }

  chooseNetwork(name: string): void {
    this.options.record.change({ network: name });
    this.updateAddress();
  }

  keepPort(): void {
    const { record, usualPort } = this.options;
    if (usualPort) record.change({ port: this.listener.port });
  }

  noteCards(): void {
    const { openAddress, cardAddresses } = this;
    if (openAddress && !cardAddresses.includes(openAddress))
      this.options.record.change({ cardAddresses: [...cardAddresses, openAddress] });
  }

  /** Printing again does not do this, as another class's cards may still be old. */
  forgetOldCards(): void {
    const cardAddresses = this.cardAddresses.filter((each) => each === this.openAddress);
    this.options.record.change({ cardAddresses });
  }

  private get cardAddresses(): string[] {
    return this.options.record.fields.cardAddresses ?? [];
  }

  /** This computer's address on the pupils' network, while they may join. */
  private get openAddress(): string | undefined {
    return this.mayJoin ? this.networks.network?.address : undefined;
  }

  private get networks() {
    return findNetworks(networkInterfaces(), this.options.record.fields.network);
  }

  /** While there is no class there are no cards, so whichever port was free becomes the usual one. */
  private settlePort(hasClasses: boolean): void {
    const { record, usualPort } = this.options;
    if (!usualPort) return;
    const { port } = this.listener;
    if (port !== usualPort) this.busyPort = usualPort;
    record.change({ port: hasClasses ? usualPort : port, avoidedPort: undefined });
  }

  private watchNetworks(http: Server): void {
    const check = () => {
      try {
        if (http.listening) this.updateAddress();
      } catch (error) {
        // A system may fail to list its networks while they are changing.
        report(error);
      }
    };
    check();
    setInterval(check, NETWORK_CHECK_MS).unref();
  }

  private updateAddress(): void {
    const { openAddress } = this;
    const address = openAddress && urlOf(openAddress, this.listener.port);
    if (address === this.address) return;
    this.address = address;
    this.onAddressChange();
  }
}
