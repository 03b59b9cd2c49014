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

export const SHORTEST_PASSPHRASE = 8;

/**
 * The answer to `GET /admin/teachers`. A teacher has no name here, and is known by their classes.
 * `POST /admin/teachers/ID/link` gives one a new `{ token }`. `PUT /admin/passphrase` takes the
 * `{ passphrase }` that making a class needs, or an empty one for none.
 */
export interface AdminTeachers {
  needsPassphrase: boolean;
  /** Whoever was here last comes first. Times are in milliseconds since 1970. */
  teachers: {
    id: string;
    createdAt: number;
    usedAt: number;
    classes: { id: string; name: string; isOwner: boolean; pupilCount: number }[];
  }[];
}
