// The script of the thread that `Solver` starts.
import { parentPort } from 'node:worker_threads';
import { gameOf } from '../games/index.js';

parentPort!.on('message', async ({ tag, task }: { tag: string; task: unknown }) => {
  const serverRules = await gameOf(tag).load.serverRules();
  parentPort!.postMessage(serverRules.solve!(task));
});
