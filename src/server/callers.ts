import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { GuessQueue } from './guess-queue.js';
import { Allowance, type Limits } from './limits.js';
import { refuse } from './refusal.js';

/** A connection that can be closed to make way for another. */
interface Closable {
  close(): unknown;
}

/** One address: what is left of its allowances, and what it has open. */
export class Caller {
  readonly rooms: Allowance;
  readonly bytes: Allowance;
  readonly joins: Allowance;
  readonly guesses: Allowance;
  readonly guessQueue: GuessQueue;
  /** When each was last heard from in a room. One that has entered none has been silent for ever. */
  readonly connections = new Map<Closable, number>();
  uploadingBytes = 0;
  private readonly wrongSecrets: Allowance;
  /** The hashes of the secrets that it has shown, and that were right. */
  private readonly rightSecrets = new Set<string>();

  constructor(private readonly limits: Limits) {
    this.rooms = new Allowance(limits.roomsAnAddress);
    this.bytes = new Allowance(limits.bytesAnAddress);
    this.joins = new Allowance(limits.joinsAnAddress);
    this.guesses = new Allowance(limits.guessesAnAddress);
    this.wrongSecrets = new Allowance(limits.secretsAnAddress);
    this.guessQueue = new GuessQueue(limits);
  }

  get isIdle(): boolean {
    const allowances = [this.rooms, this.bytes, this.joins, this.guesses, this.wrongSecrets];
    return (
      !this.connections.size && !this.uploadingBytes && allowances.every(({ isFull }) => isFull)
    );
  }

  /** At the limit, a connection takes the place of the one that has been silent for longest. */
  addConnection(connection: Closable): void {
    const { connections } = this;
    const { connectionsAnAddress: max, silentMs } = this.limits;
    if (connections.size >= max) {
      const [quietest, heardAt] = [...connections].reduce((a, b) => (b[1] < a[1] ? b : a));
      if (performance.now() - heardAt < silentMs) refuse('tooManyConnections', { max });
      connections.delete(quietest);
      quietest.close();
    }
    connections.set(connection, -Infinity);
  }

  noteHeard(connection: Closable): void {
    if (this.connections.has(connection)) this.connections.set(connection, performance.now());
  }

  /**
   * Looks a secret up, by `find`. After many wrong ones each new one waits, right or wrong, or the
   * wait would tell which. None is ever refused for that, as a whole school may be behind the address.
   */
  async trySecret<Found>(key: string, find: () => Promise<Found | undefined>) {
    const { wrongSecrets, rightSecrets } = this;
    if (!wrongSecrets.has() && !rightSecrets.has(key)) await this.slowDown();
    const found = await find();
    if (rightSecrets.size >= this.limits.connectionsAnAddress) rightSecrets.clear();
    if (found) rightSecrets.add(key);
    else {
      rightSecrets.delete(key);
      wrongSecrets.spend();
    }
    return found;
  }

  /** Holds up a request from an address that has used up an allowance. */
  slowDown(): Promise<void> {
    return setTimeout(this.limits.slowedMs, undefined, { ref: false });
  }
}

export interface AccessRules {
  /** The sites whose pages may call. If it is empty, any may. */
  origins: string[];
  /** The last address in `X-Forwarded-For` is the caller's. */
  trustsProxy: boolean;
  limits: Limits;
}

/** One household or school has a whole /64 of IPv6 to itself. */
function networkOf(address: string): string {
  const [, inIPv4] = /^::ffff:([\d.]+)$/i.exec(address) ?? [];
  if (inIPv4 || !isIPv6(address)) return inIPv4 ?? address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Who may call, and how much. It is kept in memory only, by each process. */
export class Callers {
  private readonly known = new Map<string, Caller>();

  constructor(private readonly rules: AccessRules) {}

  /**
   * Browsers apply no origin rule to WebSockets, so the server has to. Its own pages always may.
   */
  admit(request: IncomingMessage): Caller {
    const { headers } = request;
    const { origins } = this.rules;
    const { origin, host } = headers;
    // A browser names no origin when a page reads from its own site.
    const isOwn =
      origin === undefined
        ? !/-site$/.test(String(headers['sec-fetch-site']))
        : origin.replace(/^https?:\/\//, '') === host;
    if (origins.length && !isOwn && !origins.includes(origin ?? ''))
      refuse('origin', { origin: origin ?? '' });
    return this.identify(request);
  }

  /** For a request that may come from any site, as a platform's does. */
  identify({ headers, socket }: IncomingMessage): Caller {
    const { trustsProxy, limits } = this.rules;
    const forwarded = trustsProxy
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)
      : undefined;
    const address = networkOf((forwarded || socket.remoteAddress || '').trim());
    if (!this.known.has(address)) this.known.set(address, new Caller(limits));
    return this.known.get(address)!;
  }

  forgetIdle(): void {
    for (const [address, { isIdle }] of this.known) if (isIdle) this.known.delete(address);
  }
}
