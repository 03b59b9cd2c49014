import { copy } from '../engine/copy.js';
import { takeChanges } from '../protocol/changes.js';
import type { Overview } from '../protocol/messages.js';
import type { DeviceSocket } from './player-feed.js';

/** A dashboard is redrawn no more often than this. */
const OVERVIEW_MS = 300;
/** In a sprint it is redrawn at least this often, as a pupil becomes stuck by doing nothing. */
const SPRINT_OVERVIEW_MS = 2000;

/** The dashboards that this process has in one class. Each gets one overview, and then changes. */
export class TeacherFeed {
  readonly sockets = new Set<DeviceSocket>();
  /** The overview that every one of them has. */
  private known?: Overview;
  private timer?: NodeJS.Timeout;
  private sprintTimer?: NodeJS.Timeout;

  constructor(
    private readonly overview: () => Overview,
    private readonly whenStored: (use: () => void) => void,
  ) {}

  add(socket: DeviceSocket): void {
    this.known ??= copy(this.overview());
    this.sendChanges();
    this.sockets.add(socket);
    socket.emit('class', this.known);
  }

  sendChangesSoon(): void {
    if (!this.sockets.size) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.whenStored(() => this.sendChanges());
    }, OVERVIEW_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    clearTimeout(this.sprintTimer);
    this.sockets.clear();
  }

  private sendChanges(): void {
    const overview = this.overview();
    clearTimeout(this.sprintTimer);
    if (overview.isSprint && overview.isUnderWay && !overview.isPaused)
      this.sprintTimer = setTimeout(() => this.sendChangesSoon(), SPRINT_OVERVIEW_MS).unref();
    const changes = takeChanges(this.known!, overview);
    if (!changes) return;
    for (const socket of this.sockets) {
      if (socket.handshake.auth.takesChanges) socket.emit('classChanges', changes);
      else socket.emit('class', overview);
    }
  }
}
