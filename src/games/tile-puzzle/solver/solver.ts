import { GameError } from '../../../engine/errors.js';
import type { Solved, Solver } from '../../../engine/tile-puzzle/solver/tasks.js';
import { WORDING } from '../../../ui/wording.js';
import { spawnWorker } from './spawn.js';

/** Each job has a worker of its own, so a hint never queues behind par, and no memory is kept. */
const solveInWorker: Solver = async (task, signal) => {
  const worker = spawnWorker();
  try {
    return await new Promise<Solved>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      signal?.addEventListener('abort', reject);
      worker.postMessage(task);
    });
  } finally {
    worker.terminate();
  }
};

let workersFail = false;

/**
 * Solves in a worker, or else in slices on the page's thread. A page's security policy may forbid
 * workers, and none can start from a script on another origin.
 */
export const solveInBackground: Solver = async (task, signal) => {
  try {
    if (!workersFail) return await solveInWorker(task, signal);
  } catch {
    if (signal?.aborted) throw signal.reason;
    workersFail = true;
  }
  const { solveInSlices } = await import('./in-slices.js').catch(() => {
    // This download failed too, so the connection was at fault, and a worker is worth another try.
    workersFail = false;
    throw new GameError('load-failed', WORDING.loadFailed);
  });
  return solveInSlices(task, signal);
};
