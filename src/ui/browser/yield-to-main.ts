/**
 * Resolves in a task of its own, ahead of timers, where the browser can do that. A move, its
 * drawing and its layout are each short, but together they would hold a slow laptop up.
 */
export const yieldToMain = (): Promise<void> | undefined =>
  globalThis.scheduler?.postTask(() => {}, { priority: 'user-blocking' });
