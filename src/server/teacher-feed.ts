import type { Handshake, Overview, ServerEvents } from '../protocol/messages.js';
import { changesBetween } from '../protocol/overview-changes.js';

/** A dashboard is redrawn no more often than this. */
const OVERVIEW_MS = 300;

interface TeacherSocket {
  handshake: { auth: Handshake };
  emit<Name extends 'class' | 'classChanges'>(
    name: Name,
    ...news: Parameters<ServerEvents[Name]>
  ): unknown;
}

/** The dashboards that this process has in one class. Each gets one overview, and then changes. */
export class TeacherFeed<Socket extends TeacherSocket> {
  readonly sockets = new Set<Socket>();
  /** The overview that every one of them has. */
  private sent?: Overview;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly overview: () => Overview,
    private readonly whenStored: (use: () => void) => void,
  ) {}

  add(socket: Socket): void {
    this.sendChanges();
    this.sockets.add(socket);
    socket.emit('class', this.sent!);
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
    this.sockets.clear();
  }

  private sendChanges(): void {
    const overview = this.overview();
    const changes = this.sent && changesBetween(this.sent, overview);
    this.sent = overview;
    if (!changes) return;
    for (const socket of this.sockets) {
      if (socket.handshake.auth.takesChanges) socket.emit('classChanges', changes);
      else socket.emit('class', overview);
    }
  }
}
