/**
 * This is written as bundlers expect it. Each build in `dist` swaps the file for one that suits it.
 */
export const spawnWorker = () =>
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
