import type { Phrase } from '../../engine/phrase.js';
import type { Seating } from '../../engine/seats.js';
import type { Order, Play, RoomView } from '../../protocol/messages.js';
import type { Confirmation } from '../../ui/frame/confirmation.js';
import type { Ticket } from './tickets.js';

/** What a room's screens may change by themselves. */
export interface RoomChoices {
  /** The player has pressed Leave, and is being asked whether they mean it. */
  isLeaving: boolean;
  /** How many the opener has asked for. */
  computers?: number;
}

export interface WayOn {
  link: string;
  label: Phrase;
}

/** What a room's screens read and call. `RoomClient` is behind it. */
export interface RoomModel extends Readonly<RoomChoices> {
  readonly host: {
    definition: { seating: Seating; features: { turns: boolean } };
    players: string[];
    computers?: number;
    room?: string;
  };
  readonly server: URL;
  /** The game's cover. */
  readonly picture: unknown;
  /** Absent at the door. */
  readonly room?: RoomView;
  readonly driver?: { latest: Play; snapshot: Play['snapshot'] };
  /** The seat that this tab had before it was reloaded. */
  readonly returning?: Ticket;
  /** Why the door is showing again. */
  readonly problem?: string;
  /** The room cannot be entered from this page, and this link leads to one from which it can. */
  readonly wayOn?: WayOn;
  readonly isBusy: boolean;
  readonly isHost: boolean;
  readonly isInClass: boolean;
  readonly isHomework: boolean;
  readonly hasDoor: boolean;
  readonly isTrying: boolean;
  readonly isConnected: boolean;
  readonly mayLeave: boolean;
  change(choices: Partial<RoomChoices>): void;
  confirm(confirmation: Confirmation): void;
  /** Shows at the door whatever goes wrong in `work`. */
  runAtDoor(work: () => Promise<unknown>): Promise<void>;
  open(name: string): Promise<string>;
  join(code: string, name: string): Promise<void>;
  start(): Promise<void>;
  order(order: Order | { type: 'return' }): Promise<void>;
  leave(): Promise<void>;
  close(): void;
}
