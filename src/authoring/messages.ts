import type { ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';

export interface Message {
  text: string;
  isWarning?: boolean;
  /** Reverses the change that the message reports. */
  undo?(): void;
}

/** Holds the message at the foot of a teacher's screen. Each new one replaces the last. */
export class Messages {
  current?: Message;

  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>,
    private readonly describe: (error: GameError) => string,
  ) {}

  /** A message with no text clears the last one. */
  show(message?: Message): void {
    this.current = message?.text ? message : undefined;
    this.host.requestUpdate();
  }

  inform(text: string): void {
    this.show({ text });
  }

  warn(text: string): void {
    this.show({ text, isWarning: true });
  }

  clear(): void {
    this.show(undefined);
  }

  /** Runs a job, and shows any `GameError` as a warning. Other errors are bugs, and are thrown on. */
  async reportErrors(job: () => unknown): Promise<void> {
    try {
      await job();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.warn(this.describe(error));
    }
  }
}
