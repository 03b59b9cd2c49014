/**
 * Resolves in a task of its own, ahead of timers, so that the browser can first show a move.
 * Where the browser has no way to do that, it gives nothing to wait for.
 */
export const yieldToMain = (): Promise<void> | undefined =>
  globalThis.scheduler?.postTask(() => {}, { priority: 'user-blocking' });
