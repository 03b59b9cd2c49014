/** This is written as bundlers expect it. The builds in `dist` swap this file for one that suits each. */
export const spawnWorker = () =>
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
