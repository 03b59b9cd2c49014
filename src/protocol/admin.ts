// What a server tells its administrator's page.

/** A shorter key could be guessed, so the routes that take it are off without one this long. */
export const SHORTEST_ADMIN_KEY = 24;

export interface RecentLoad {
  movesASecond: number;
  /** The share of one processor core that the process used. */
  cpuShare: number;
  /** The longest that a message could have waited for the process to be free. */
  delayMs: number;
}

export interface StorageUsage {
  kind: 'SQLite' | 'PostgreSQL' | 'Redis';
  rooms: number;
  bytes: number;
  /** What is left on the disk, where the server can tell. */
  freeBytes?: number;
}

/** The answer to `GET /admin/status`. The load is that of the process that answers. */
export interface AdminStatus {
  /** Moves can be kept. */
  isReady: boolean;
  load: RecentLoad & { devices: number; rooms: number; processes: number; memoryBytes: number };
  /** It is absent while the store cannot be reached. */
  storage?: StorageUsage;
  canBackUp: boolean;
}
