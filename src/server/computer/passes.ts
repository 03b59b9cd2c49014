import { keyOf, newSecret } from '../tokens.js';

/** Long enough for a slow browser to start, or for a printed link to be copied. */
const TICKET_MS = 15 * 60_000;

/**
 * How a browser proves that it was opened by someone who can read the data folder. The `key` is in
 * that folder, and buys a ticket. A ticket passes through a command line and the browser's history,
 * so it is good only once, and buys a pass. None of the three outlasts this process.
 */
export class Passes {
  readonly key = newSecret();

  /** Secrets are looked up by their hashes, so the time taken tells nothing of them. */
  private readonly ticketEnds = new Map<string, number>();
  private readonly passes = new Set<string>();

  isKey(secret: string): boolean {
    return keyOf(secret) === keyOf(this.key);
  }

  isPass(secret: string): boolean {
    return this.passes.has(keyOf(secret));
  }

  newTicket(): string {
    const ticket = newSecret();
    this.ticketEnds.set(keyOf(ticket), Date.now() + TICKET_MS);
    return ticket;
  }

  /** Gives a pass, unless the ticket is wrong, used or too old. */
  redeem(ticket: string): string | undefined {
    const end = this.ticketEnds.get(keyOf(ticket)) ?? 0;
    this.ticketEnds.delete(keyOf(ticket));
    if (Date.now() > end) return undefined;
    const pass = newSecret();
    this.passes.add(keyOf(pass));
    return pass;
  }
}
