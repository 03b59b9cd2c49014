import { report } from '../refusal.js';

/** Work that goes on in the background, so that a slow platform holds up no request and no other. */
export class Jobs {
  isStopped = false;
  private readonly running = new Set<string>();

  /** Nothing is started while a job of the same name is running. */
  start(name: string, job: () => Promise<void>): void {
    if (this.isStopped || this.running.has(name)) return;
    this.running.add(name);
    void job()
      // A job that outlasts the database is taken up again from its row, at the next start.
      .catch((error) => this.isStopped || report(error))
      .finally(() => this.running.delete(name));
  }
}
