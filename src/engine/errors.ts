import type { Phrase } from './phrase.js';
import { ENGLISH, type Translator } from './translator.js';

export type ErrorCode =
  | 'bad-setting'
  | 'bad-questions'
  | 'illegal-action'
  | 'bad-save'
  | 'newer-save'
  | 'load-failed'
  | 'no-server'
  | 'room-refused';

/** A failure with a stable code for programs and a message fit to show a teacher. */
export class GameError extends Error {
  override name = 'GameError';

  /**
   * The message before it was put into English, for whoever shows it to translate.
   * @internal
   */
  declare readonly phrase: Phrase | string;

  constructor(
    readonly code: ErrorCode,
    message: Phrase | string,
    /** The name of the setting at fault. */
    readonly setting?: string,
  ) {
    super(ENGLISH(message));
    // It is not enumerable, so that a console does not print its insides with the error.
    Object.defineProperty(this, 'phrase', { value: message });
  }
}

/**
 * Puts a `GameError`'s message into a language, for throwing to a page. Other errors pass through.
 * @internal
 */
export const translated = (error: unknown, t: Translator) =>
  error instanceof GameError ? new GameError(error.code, t(error.phrase), error.setting) : error;
