export interface Pulse {
  /** The service's clock: milliseconds for which some process has been able to keep moves. */
  time: number;
  /** When each process was last heard from, on that clock. `earlier` stands for any other. */
  seen: Record<string, number>;
}

export const BEAT_MS = 250;
/** A longer gap between beats is an outage, and the clock does not count it. */
export const LONGEST_GAP_MS = 1500;

/** Keeps each room's log. A write that resolves is safe; one that fails may still have landed. */
export interface Store {
  /** Starts a room's log, or gives false if the code is in use. */
  create(code: string, first: string, deletedAt: number): Promise<boolean>;
  /**
   * Adds lines to the end, and gives every line from number `from`, those included. It gives
   * nothing if the room has gone, or has fewer lines than that.
   */
  append(code: string, lines: string[], from: number): Promise<string[] | undefined>;
  /** The room is no longer in this process's memory. */
  release(code: string): void;
  remove(code: string): Promise<void>;
  /** Deletes the rooms whose time is up, and counts the rest. */
  sweep(): Promise<number>;
  /** Records that a process is running. Each one calls it every `BEAT_MS`. */
  beat(process: string): Promise<Pulse>;
  close(): Promise<void>;
}
