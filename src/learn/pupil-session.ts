import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import type { PupilWork } from '../protocol/classes/records.js';
import { CallRefused, callServer } from '../runtime/classes/calls.js';
import { tokenOf } from './card.js';
import { Identity } from './identity.js';
import { Poller } from './poller.js';
import type { OpenGame } from './storage.js';
import { LEARN } from './wording.js';

interface Host extends ReactiveControllerHost {
  readonly t: Translator;
}

const isCardRefused = (error: unknown) =>
  error instanceof CallRefused && (error.why === 'wrongCode' || error.why === 'noClass');

/** A pupil's visit: their work as the server last told it, and the game that they are in. */
export class PupilSession implements ReactiveController {
  readonly identity: Identity;
  work?: PupilWork;
  /** Why something has not happened, or why they are back at this screen. */
  notice?: string;
  /** The last try to read their work failed. */
  isOffline = false;
  /** The id of the homework whose room is being opened. */
  opening?: string;
  /** The id of the homework that they have just come back from. */
  lastPlayed?: string;

  /** Readings are numbered, so that a slow one cannot replace a later one. */
  private readings = { asked: 0, shown: 0 };

  constructor(private readonly host: Host) {
    host.addController(this);
    this.identity = new Identity(host, () => this.onCardChange());
    new Poller(host, () => {
      // A game has a connection of its own, which hears of whatever matters to it.
      if (!this.work || !this.identity.tab.game) void this.refresh();
    });
  }

  /** A game has an entry in the history, so that a phone's Back button leads to the list. */
  private readonly onPopState = () => {
    if (this.identity.tab.game && !history.state?.isInGame) this.closeGame();
  };

  hostConnected() {
    // The browser would undo the page's own scrolling to the homework that was just played.
    history.scrollRestoration = 'manual';
    addEventListener('popstate', this.onPopState);
  }

  hostDisconnected() {
    removeEventListener('popstate', this.onPopState);
  }

  async refresh(): Promise<void> {
    const { host, identity, readings } = this;
    const { card } = identity;
    if (!card) return;
    const number = ++readings.asked;
    const isCurrent = () => card === identity.card && number > readings.shown;
    try {
      const work = await callServer('readWork', {}, { token: tokenOf(card), t: host.t });
      if (!isCurrent()) return;
      this.work = work;
      // A press during the outage left a notice of it, which is no longer true.
      if (this.isOffline) this.notice = undefined;
      this.isOffline = false;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (!isCurrent()) return;
      if (isCardRefused(error)) this.onCardRefused();
      else this.isOffline = true;
    }
    readings.shown = number;
    host.requestUpdate();
  }

  async startHomework(assignmentId: string): Promise<void> {
    const { host, identity } = this;
    const { card } = identity;
    if (!card || this.opening) return;
    this.opening = assignmentId;
    this.tell(undefined);
    try {
      const caller = { token: tokenOf(card), t: host.t };
      const door = await callServer('startAttempt', { assignmentId }, caller);
      if (card === identity.card) this.openGame({ ...door, assignmentId });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (card !== identity.card) return;
      if (isCardRefused(error)) return this.onCardRefused();
      this.tell(error.message);
      void this.refresh();
    } finally {
      this.opening = undefined;
      host.requestUpdate();
    }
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

  signOut(): void {
    this.identity.signOutEverywhere();
    this.tell(this.host.t(LEARN.signedOut));
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.host.requestUpdate();
  }

  private onCardChange(): void {
    this.work = undefined;
    this.lastPlayed = undefined;
    this.isOffline = false;
    this.tell(undefined);
    void this.refresh();
  }

  private onCardRefused(): void {
    const why = this.work?.isWaiting ? LEARN.turnedDown : LEARN.cardRefused;
    this.identity.dropCard();
    this.tell(this.host.t(why));
  }
}
