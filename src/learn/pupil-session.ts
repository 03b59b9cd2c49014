import type { ReactiveController } from 'lit';
import type { PupilWork } from '../protocol/classes/records.js';
import { callServer } from '../runtime/classes/calls.js';
import { tokenOf } from './card.js';
import { Identity } from './identity.js';
import { Poller } from './poller.js';
import { Visit, type Caller, type OpenGame, type VisitHost } from './visit.js';
import { LEARN } from './wording.js';

const POLL_MS = { active: 8000, idle: 60_000 };

/** A visit to `/learn`, by whoever's card the tab has. */
export class PupilSession extends Visit<PupilWork> implements ReactiveController {
  readonly identity: Identity;
  /** The id of the homework that they have just come back from. */
  lastPlayed?: string;

  protected readonly tokenRefusals = ['wrongCode', 'noClass'];

  constructor(host: VisitHost) {
    super(host);
    host.addController(this);
    this.identity = new Identity(host, () => this.onCardChange());
    const poll = () => {
      // A game has a connection of its own, which hears of whatever matters to it.
      if (!this.work || !this.game) void this.refresh();
    };
    new Poller(host, poll, (isIdle) => (isIdle ? POLL_MS.idle : POLL_MS.active));
  }

  get token(): string | undefined {
    const { card } = this.identity;
    return card && tokenOf(card);
  }

  get game(): OpenGame | undefined {
    return this.identity.tab.game;
  }

  /** A game has an entry in the history, so that a phone's Back button leads to the list. */
  private readonly onPopState = () => {
    if (this.game && !history.state?.isInGame) this.closeGame();
  };

  hostConnected() {
    // The browser would undo the page's own scrolling to the homework that was just played.
    history.scrollRestoration = 'manual';
    addEventListener('popstate', this.onPopState);
  }

  hostDisconnected() {
    removeEventListener('popstate', this.onPopState);
  }

  openGame(game: OpenGame): void {
    this.notice = undefined;
    this.identity.change({ game });
    if (!history.state?.isInGame) history.pushState({ isInGame: true }, '');
    scrollTo(0, 0);
  }

  closeGame(notice?: string): void {
    const { identity } = this;
    this.lastPlayed = identity.tab.game?.assignmentId;
    identity.change({ game: undefined });
    this.tell(notice);
    if (history.state?.isInGame) history.back();
    void this.refresh();
  }

  /** So the list has the new score by the time that they go back to it. */
  onLastScreen(isThere: boolean): void {
    if (isThere) void this.refresh();
  }

  signOut(): void {
    this.identity.signOutEverywhere();
    this.tell(this.host.t(LEARN.signedOut));
  }

  protected read(caller: Caller): Promise<PupilWork> {
    return callServer('readWork', {}, caller);
  }

  protected onTokenRefused(): void {
    const why = this.work?.isWaiting ? LEARN.turnedDown : LEARN.cardRefused;
    this.identity.dropCard();
    this.tell(this.host.t(why));
  }

  private onCardChange(): void {
    this.work = undefined;
    this.lastPlayed = undefined;
    this.isOffline = false;
    this.tell(undefined);
    void this.refresh();
  }
}
