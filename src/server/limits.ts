/** A burst, and how many are given back each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

const anHour = (count: number): Rate => ({ burst: count, perSecond: count / 3600 });

/**
 * A limit that a pupil can reach stops only that pupil. A whole school may share one address, so
 * an address that is past a limit is slowed, or gives up what it is not using, before it is refused.
 */
export const LIMITS = {
  rooms: 10_000,
  classes: 20_000,
  pupils: 500,
  rounds: 500,
  /** These two are for one seat in one game. */
  moves: 20_000,
  questions: 1000,
  devicesASeat: 50,
  dashboards: 100,
  messageBytes: 64_000,
  openingBytes: 8_000_000,
  bankBytes: 12_000_000,
  /** A question's pictures are apart from this. It is sent with every view while it is open. */
  questionBytes: 200_000,
  /** How many tasks may wait for one background thread. */
  waitingTasks: 2000,
  /** How long a table waits for a player who presses nothing, before it says so. */
  idleMs: 20_000,
  /** How long a join or an opening waits when its address has used up an allowance. */
  slowedMs: 3000,
  /** An address with no guesses left tries one code in each such time. */
  guessMs: 50,
  waitingGuesses: 5000,
  connectionsAnAddress: 5000,
  /** At that limit, a connection that has sent nothing for this long gives way to a new one. */
  silentMs: 60_000,
  /** How much of an address's uploads may be in memory at once. */
  uploadingBytesAnAddress: 100_000_000,
  messagesAConnection: { burst: 120, perSecond: 40 },
  /** Orders, joins and returns, which each redraw the room for everyone. */
  changesAConnection: { burst: 120, perSecond: 5 },
  movesASeat: { burst: 120, perSecond: 40 },
  roomsAnAddress: anHour(1500),
  bytesAnAddress: anHour(400_000_000),
  joinsAnAddress: anHour(20_000),
  guessesAnAddress: { burst: 1000, perSecond: 1 },
  /** Wrong personal codes and links. */
  secretsAnAddress: { burst: 50, perSecond: 0.2 },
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

  get isMostlySpent(): boolean {
    return !this.has(this.rate.burst / 2);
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

  giveBack(amount = 1): void {
    this.left += amount;
  }
}
