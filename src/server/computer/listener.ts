import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { EVERY_INTERFACE, LISTEN_BACKLOG, LOOPBACK } from '../addresses.js';

/** Opens a running server to the network, and closes it again, on the port that it has. */
export class Listener {
  readonly port: number;

  private readonly outsiders = new Set<Socket>();
  private moving = Promise.resolve();

  constructor(private readonly http: Server) {
    this.port = (http.address() as AddressInfo).port;
    http.on('connection', (socket: Socket) => {
      if (socket.localAddress === LOOPBACK) return;
      this.outsiders.add(socket);
      socket.once('close', () => this.outsiders.delete(socket));
    });
  }

  /** The address that it listens on. */
  get host(): string | undefined {
    return (this.http.address() as AddressInfo | null)?.address;
  }

  /** Two tabs may ask at once, so each change waits for the one before it. */
  setOpen(isOpen: boolean): Promise<void> {
    const move = () => this.moveTo(isOpen ? EVERY_INTERFACE : LOOPBACK);
    return (this.moving = this.moving.then(move, move));
  }

  private async moveTo(host: string): Promise<void> {
    if (host === this.host) return;
    // Connections that are in use outlast this, so the teacher's own page is not cut off.
    this.http.close();
    for (const socket of this.outsiders) socket.destroy();
    try {
      await this.listen(host);
    } catch (error) {
      await this.listen(LOOPBACK);
      throw error;
    }
  }

  private listen(host: string) {
    return once(this.http.listen({ port: this.port, host, backlog: LISTEN_BACKLOG }), 'listening');
  }
}
