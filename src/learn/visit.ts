import type { ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import type { RoomDoor } from '../protocol/classes/records.js';
import { CallRefused, callServer } from '../runtime/classes/calls.js';

export interface VisitHost extends ReactiveControllerHost {
  readonly t: Translator;
}

export interface Caller {
  token: string;
  t: Translator;
}

export interface OpenGame extends RoomDoor {
  /** A live game has none. */
  assignmentId?: string;
}

/** A pupil's visit to a page: their work as the server last told it, and the game that they are in. */
export abstract class Visit<Work extends { name: string } = { name: string }> {
  work?: Work;
  /** Why something has not happened, or why they are back at this screen. */
  notice?: string;
  /** The last try to read their work failed. */
  isOffline = false;
  /** The id of the homework whose room is being opened. */
  opening?: string;

  /** It is absent while nobody is signed in. */
  abstract readonly token?: string;
  abstract readonly game?: OpenGame;

  /** The names of the refusals which mean that the token no longer works. */
  protected abstract readonly tokenRefusals: string[];
  /** Readings are numbered, so that a slow one cannot replace a later one. */
  protected readonly readings = { asked: 0, shown: 0 };

  constructor(protected readonly host: VisitHost) {}

  abstract openGame(game: OpenGame): void;
  abstract closeGame(notice?: string): void;
  /** Their game has come to its last screen, or has left it. */
  abstract onLastScreen(isThere: boolean): void;

  protected abstract read(caller: Caller): Promise<Work>;
  protected abstract onTokenRefused(): void;
  /** `work` has just taken the place of `before`. */
  protected onRead?(work: Work, before?: Work): void;

  async refresh(): Promise<void> {
    const { host, token, readings } = this;
    if (!token) return;
    const number = ++readings.asked;
    const isCurrent = () => token === this.token && number > readings.shown;
    try {
      const work = await this.read({ token, t: host.t });
      if (!isCurrent()) return;
      const before = this.work;
      this.work = work;
      readings.shown = number;
      // A press during the outage left a notice of it, which is no longer true.
      if (this.isOffline) this.notice = undefined;
      this.isOffline = false;
      this.onRead?.(work, before);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (!isCurrent()) return;
      if (this.isTokenRefusal(error)) this.onTokenRefused();
      else this.isOffline = true;
    }
    host.requestUpdate();
  }

  async startHomework(assignmentId: string): Promise<void> {
    const { host, token } = this;
    if (!token || this.opening) return;
    this.opening = assignmentId;
    this.tell(undefined);
    try {
      const door = await callServer('startAttempt', { assignmentId }, { token, t: host.t });
      if (token === this.token) this.openGame({ ...door, assignmentId });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      if (token !== this.token) return;
      if (this.isTokenRefusal(error)) return this.onTokenRefused();
      this.tell(error.message);
      void this.refresh();
    } finally {
      this.opening = undefined;
      host.requestUpdate();
    }
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.host.requestUpdate();
  }

  private isTokenRefusal(error: GameError): boolean {
    return error instanceof CallRefused && this.tokenRefusals.includes(error.why);
  }
}
