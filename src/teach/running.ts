import { nothing } from 'lit';
import type { TeachContext } from './context.js';

interface Host {
  context: Pick<TeachContext, 'messages' | 'refresh'>;
  requestUpdate(): void;
}

/** Runs the jobs of a screen that change something on the server. */
export class Running {
  private readonly underWay = new Set<string>();

  constructor(private readonly host: Host) {}

  get isBusy(): boolean {
    return this.underWay.size > 0;
  }

  /** The value for a button's `aria-disabled`, which unlike `disabled` lets it keep the focus. */
  get ariaDisabled(): 'true' | typeof nothing {
    return this.isBusy ? 'true' : nothing;
  }

  /**
   * Runs a job and reads the data again, and tells whether the job succeeded. If it gives a text,
   * that is announced, and a `GameError` is shown as a warning. Nothing is done while a job of the
   * same name is under way, so a double press acts once.
   */
  async run(job: () => Promise<unknown>, name = ''): Promise<boolean> {
    if (this.underWay.has(name)) return false;
    const { context } = this.host;
    let hasSucceeded = false;
    let news: unknown;
    this.underWay.add(name);
    context.messages.clear();
    this.host.requestUpdate();
    try {
      await context.messages.reportErrors(async () => {
        news = await job();
        hasSucceeded = true;
      });
      // A refusal often means that something was changed elsewhere, so this follows one too.
      await context.refresh();
    } finally {
      this.underWay.delete(name);
      this.host.requestUpdate();
    }
    if (typeof news === 'string') context.messages.inform(news);
    return hasSucceeded;
  }
}
