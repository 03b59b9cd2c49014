import type { ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { emit } from '../ui/events.js';

interface Host extends Element, ReactiveControllerHost {
  readonly t: Translator;
  readonly definition: { tag: string };
}

/** Fires `game-error`, and holds the notice that an element shows above its game. */
export class ErrorReporter {
  /** Something that the player should know, though play goes on. */
  notice?: Phrase | string;
  /** The last error that stopped a game from starting, and whether it still does. */
  private blocker?: { error: GameError; isCurrent: boolean };
  private hasWarnedOfUnsaved = false;

  constructor(
    private readonly host: Host,
    private readonly matchId: () => string,
  ) {}

  show(notice?: Phrase | string): void {
    this.notice = notice;
    this.host.requestUpdate();
  }

  /** Shows an error as a notice, and fires it. `around` is a phrase with a `{reason}` to put it in. */
  warn(error: unknown, around?: Phrase): void {
    if (!(error instanceof GameError)) throw error;
    this.show(around?.with({ reason: error.phrase }) ?? error.phrase);
    this.report(error.code, this.notice!);
  }

  async warnIfFails(work: Promise<unknown>): Promise<void> {
    await work.catch((error) => this.warn(error));
    this.host.requestUpdate();
  }

  /** Every move would fail to save in the same way, so it is said once. */
  warnOfUnsaved(notice: Phrase): void {
    if (!this.hasWarnedOfUnsaved) this.notice ??= notice;
    this.hasWarnedOfUnsaved = true;
  }

  /** Settings are checked at every change, but an error that stays the same is fired only once. */
  reportOnce(error: GameError): void {
    const { blocker } = this;
    const isKnown =
      blocker?.error === error || (blocker?.isCurrent && blocker.error.message === error.message);
    this.blocker = { error, isCurrent: true };
    if (!isKnown) this.report(error.code, error.phrase);
  }

  /** The settings have passed their check, so the same error would be news again. */
  noteSuccess(): void {
    if (this.blocker) this.blocker.isCurrent = false;
  }

  report(code: GameError['code'], phrase: Phrase | string): void {
    const { definition, t } = this.host;
    const detail = { game: definition.tag, matchId: this.matchId(), code, message: t(phrase) };
    emit(this.host, 'game-error', detail);
  }
}
