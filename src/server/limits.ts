/** A burst, and how many are given back each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

const anHour = (count: number): Rate => ({ burst: count, perSecond: count / 3600 });

/** The limits for an address are sized for a whole school that shares one. */
export const LIMITS = {
  rooms: 10_000,
  pupils: 500,
  entries: 1_000_000,
  logBytes: 200_000_000,
  messageBytes: 64_000,
  openingBytes: 8_000_000,
  bankBytes: 12_000_000,
  waitingDeals: 2000,
  /** How long a table waits for a player who presses nothing, before it says so. */
  idleMs: 20_000,
  connectionsAnAddress: 5000,
  messagesAConnection: { burst: 120, perSecond: 40 },
  /** Orders, joins and returns, which each redraw the room for everyone. */
  changesAConnection: { burst: 120, perSecond: 5 },
  roomsAnAddress: anHour(1500),
  bytesAnAddress: anHour(400_000_000),
  joinsAnAddress: anHour(20_000),
  guessesAnAddress: { burst: 1000, perSecond: 1 },
};

export type Limits = typeof LIMITS;

export const USUAL_HOURS_KEPT = 48;

/** A token bucket: it holds up to a burst, and fills again at a steady rate. */
export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  get isFull(): boolean {
    return this.has(this.rate.burst);
  }

  has(amount = 1): boolean {
    const now = performance.now();
    const earned = ((now - this.at) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.at = now;
    return this.left >= amount;
  }

  spend(amount = 1): boolean {
    if (!this.has(amount)) return false;
    this.left -= amount;
    return true;
  }
}
