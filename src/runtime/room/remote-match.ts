import { copy } from '../../engine/copy.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { matchesAction } from '../../engine/match.js';
import type { Prediction } from '../../engine/prediction.js';
import type { Order, Play, Reply, Request } from '../../protocol/messages.js';
import { WORDING } from '../../ui/wording.js';
import type { Listener, MatchDriver, Snapshot, Update } from '../match/match-driver.js';
import { isPassing } from './room-socket.js';

const RESEND_MS = 400;
/** With the server out of reach, only so many predicted moves are shown ahead of it. */
const MOST_UNCONFIRMED = 30;

/** The way to the server that referees a match. */
export interface Referee {
  readonly isHost: boolean;
  ask(request: Request): Promise<Reply>;
  order(order: Order): unknown;
  onRefused(message: string): void;
}

interface Sent<T extends GameTypes> {
  number: number;
  action: T['action'];
}

/** A match refereed by a server. A move is sent until it is confirmed, and its number makes it count once. */
export class RemoteMatch<T extends GameTypes> implements MatchDriver<T> {
  snapshot: Snapshot<T>;
  readonly seat: number;
  private listener?: Listener<T>;
  private receivedAt = performance.now();
  private unconfirmed: Sent<T>[] = [];
  private resend?: ReturnType<typeof setTimeout>;

  constructor(
    /** The last message from the server. */
    public latest: Play<T>,
    /** The names of what the game's actions may hold, besides `type` and `player`. */
    private readonly fields: string[],
    private readonly prediction: Prediction<T>,
    private readonly referee: Referee,
  ) {
    this.seat = latest.seat;
    this.snapshot = this.buildSnapshot();
  }

  get isFollower(): boolean {
    return !this.referee.isHost;
  }

  now(): number {
    const { now, snapshot } = this.latest;
    return snapshot.paused || snapshot.end ? now : now + performance.now() - this.receivedAt;
  }

  open(listener: Listener<T>): void {
    this.listener = listener;
  }

  close(): void {
    this.listener = undefined;
    clearTimeout(this.resend);
  }

  play(asked: T['action']): void {
    const offer = this.listener && this.snapshot.actions.find((open) => matchesAction(open, asked));
    if (!offer) throw new GameError('illegal-action', WORDING.notOpen);
    const added = Object.entries(asked).filter(([name]) => this.fields.includes(name));
    const action = copy({ ...Object.fromEntries(added), ...offer });
    const predicted = this.prediction.predict?.(this.snapshot.view, action);
    const sent = { number: this.latest.moves + this.unconfirmed.length, action };
    this.unconfirmed.push(sent);
    void this.send(sent);
    const announced = predicted ? [predicted.happening] : [];
    this.publish({ happenings: announced, announced, isPredicted: true });
  }

  pause(): void {
    if (this.snapshot.canPause) this.referee.order({ type: 'pause' });
  }

  resume(): void {
    if (this.snapshot.paused && !this.isFollower) this.referee.order({ type: 'resume' });
  }

  quit(): void {
    this.referee.order({ type: 'end' });
  }

  save(): null {
    return null;
  }

  receive(play: Play<T>): void {
    const { snapshot, happenings, isWhole, moves, seat } = play;
    const { complete, isRoutine } = this.prediction;
    const before = this.latest.snapshot;
    if (!isWhole && complete) snapshot.view = complete(snapshot.view, before.view, happenings);
    const confirmed = this.unconfirmed.filter(({ number }) => number < moves).at(-1);
    this.unconfirmed = this.unconfirmed.filter(({ number }) => number >= moves && !snapshot.end);
    this.latest = play;
    this.receivedAt = performance.now();
    // A question that is withdrawn goes with no happening, and what was said about it must go too.
    const hasLostQuestion = 'question' in before.view && !('question' in snapshot.view);
    const isNews =
      isWhole ||
      hasLostQuestion ||
      snapshot.paused !== before.paused ||
      !!snapshot.end !== !!before.end;
    const announced = happenings.filter((happening) => !isRoutine?.(happening, seat));
    this.publish({
      happenings,
      announced: isNews && !announced.length ? undefined : announced,
      rests: !!confirmed && !snapshot.actions.some(({ type }) => type === confirmed.action.type),
    });
  }

  sendAgain(): void {
    clearTimeout(this.resend);
    for (const sent of this.unconfirmed) void this.send(sent);
  }

  private async send(sent: Sent<T>): Promise<void> {
    const { matchId } = this.snapshot;
    const reply = await this.referee.ask({ type: 'move', matchId, ...sent });
    // One that is ahead of a move which has yet to land is refused, and goes again with it.
    if (!reply.refused || this.unconfirmed[0] !== sent || !this.listener) return;
    clearTimeout(this.resend);
    if (isPassing(reply)) {
      this.resend = setTimeout(() => this.sendAgain(), RESEND_MS);
      return;
    }
    this.unconfirmed = [];
    this.publish({ happenings: [], announced: [], isPredicted: true });
    if (!/^(stale|notOpen|paused)$/.test(reply.refused)) this.referee.onRefused(reply.message);
  }

  /** The server's last snapshot, with this device's own moves since then laid over it. */
  private buildSnapshot(): Snapshot<T> {
    const { snapshot, awaited, seat } = this.latest;
    let { view, actions } = snapshot;
    for (const { action } of this.unconfirmed) {
      const isOpen = actions.some((open) => matchesAction(open, action));
      const predicted = isOpen ? this.prediction.predict?.(view, action) : undefined;
      // After a move whose outcome is not known, nothing can be played until the server answers.
      view = predicted?.view ?? view;
      actions = predicted?.actions ?? [];
    }
    return {
      ...snapshot,
      view,
      standings: this.prediction.standingsOf?.(view) ?? snapshot.standings,
      actions: this.unconfirmed.length < MOST_UNCONFIRMED ? actions : [],
      waitingFor: awaited.includes(seat) ? undefined : snapshot.seats[awaited[0]!]?.name,
    };
  }

  private publish(update: Omit<Update<T>, 'snapshot'>): void {
    this.snapshot = this.buildSnapshot();
    this.listener?.onUpdate({ ...update, snapshot: this.snapshot });
  }
}
