import type { Classes } from './classes/classes.js';
import type { ServiceClock } from './clock.js';
import type { Limits } from './limits.js';
import type { LoadMeter } from './load-meter.js';
import type { Lti } from './lti/lti.js';
import type { RoomOpener } from './room-opener.js';
import type { Rooms } from './rooms.js';
import type { Store } from './store/store.js';
import type { Threads } from './threads/thread.js';

/** What all of a process's connections and requests share. */
export interface Service {
  store: Store;
  rooms: Rooms;
  opener: RoomOpener;
  /** A server that keeps its rooms in Redis has none. */
  classes?: Classes;
  /** It needs classes, and a public address. */
  lti?: Lti;
  clock: ServiceClock;
  threads: Threads;
  load: LoadMeter;
  limits: Limits;
  /** A teacher started it from the download, and not with `chalkplay serve`. */
  isDownload: boolean;
  isStopping: boolean;
}
