import type { Socket } from 'socket.io';
import { copy } from '../engine/copy.js';
import { takeChanges, type Changes } from '../protocol/changes.js';
import type { PlayChanges, Refused, RoomView, ServerEvents } from '../protocol/messages.js';
import type { PlayViews } from './room/play-views.js';

/** One device's socket, with the events that pass each way. */
export type DeviceSocket = Socket<{ ask(request: unknown, reply: unknown): void }, ServerEvents>;

/** What one player's device has been told, so that it is told only what is new. */
export class PlayerFeed {
  /** The match of the last `play`. A view of any other must be a whole one. */
  private matchId?: string;
  readonly takesChanges: boolean;
  /** The room's last view, as JSON. */
  private room?: string;
  /** The seat's own part of that `play`, as the device has it. */
  private known = {};
  /** The number of the move that the device is waiting for a reply to. */
  private awaitedMove?: number;
  /** The news of that move. It goes in the reply, as each message costs more than its length does. */
  private held?: PlayChanges;

  constructor(readonly socket: DeviceSocket) {
    this.takesChanges = !!socket.handshake.auth.takesChanges;
  }

  /** The next views that it is sent will be whole ones. */
  startAfresh(): void {
    this.room = undefined;
    this.matchId = undefined;
  }

  sendRoom(view: RoomView, json: string): void {
    if (json === this.room) return;
    this.room = json;
    this.sendHeld();
    this.socket.emit('room', view);
  }

  /** `ofTable` is how the table's part has changed since every device at it was last sent one. */
  sendPlay(matchId: string, seat: number, views: PlayViews, ofTable?: Changes): void {
    this.sendHeld();
    const isWhole = matchId !== this.matchId;
    this.matchId = matchId;
    if (isWhole || !this.takesChanges) {
      if (this.takesChanges) this.known = copy(views.seatPart(seat));
      this.socket.emit('play', views.playFor(seat, isWhole));
      return;
    }
    const own = views.seatPart(seat);
    const ofSeat = takeChanges(this.known, own);
    const happenings = views.happeningsFor(seat);
    // Most of what others do in a sprint changes nothing that this device may see.
    if (!ofTable && !ofSeat && !happenings.length && views.isSprint) return;
    const changes: PlayChanges = [{ ...ofTable, now: views.now }, ofSeat ?? {}, happenings];
    if (own.moves - 1 === this.awaitedMove) this.held = changes;
    else this.socket.emit('playChanges', changes);
  }

  sendOut(why: Refused): void {
    this.sendHeld();
    this.socket.emit('out', why);
  }

  /** Waits for a move to be stored, and gives its news for the reply. */
  async withNewsOf(number: number, storing: Promise<void>): Promise<PlayChanges | undefined> {
    this.awaitedMove = number;
    try {
      await storing;
      const { held } = this;
      this.held = undefined;
      return held;
    } finally {
      this.awaitedMove = undefined;
      this.sendHeld();
    }
  }

  private sendHeld(): void {
    if (this.held) this.socket.emit('playChanges', this.held);
    this.held = undefined;
  }
}
