import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import type { Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { emit } from '../ui/events.js';
import { WORDING } from '../ui/wording.js';
import type { GameElement } from './game-element.js';

/** What has gone wrong in a game's element: it is shown there, and fired as `game-error`. */
export abstract class ErrorReporter<T extends GameTypes> {
  /** Why no game can start. */
  problem?: GameError;
  /** A trouble that play goes on through. */
  notice?: string;

  private reported?: GameError;
  private hasWarned = false;

  constructor(protected readonly host: GameElement<T>) {}

  get t(): Translator {
    return this.host.t;
  }

  protected abstract get isPlaying(): boolean;
  protected abstract get matchId(): string;

  /** Waits for something that has first to be downloaded, and says so if it could not be. */
  attempt(work: Promise<unknown>): Promise<void> {
    return work.then(
      () => this.host.requestUpdate(),
      () => this.warn(new GameError('load-failed', WORDING.loadFailed)),
    );
  }

  protected noteUnsaved(): void {
    if (!this.hasWarned) this.notice ??= this.t(WORDING.unsaved);
    this.hasWarned = true;
  }

  /** A match under way is never given up for the sake of the next one's settings. */
  protected refuse(error: unknown): void {
    if (!(error instanceof GameError) || this.isPlaying) return this.warn(error);
    const isNews = error.message !== this.problem?.message && error !== this.reported;
    this.problem = this.reported = error;
    this.host.requestUpdate();
    if (isNews) this.report(error.code, this.t(error.phrase));
  }

  warn(error: unknown, template?: Phrase): void {
    if (!(error instanceof GameError)) throw error;
    this.notice = this.t(template?.with({ reason: error.phrase }) ?? error.phrase);
    this.report(error.code, this.notice);
  }

  report(code: GameError['code'], message: string): void {
    const { matchId } = this;
    this.host.requestUpdate();
    emit(this.host, 'game-error', { game: this.host.kind.tag, matchId, code, message });
  }
}
