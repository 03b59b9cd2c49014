import { work, type Solver } from '../../../engine/tile-puzzle/solver/tasks.js';

/** A slice lasts half a frame, so that tiles still glide. */
const SLICE_MS = 8;

/** Solves on the page's own thread, a little at a time. */
export const solveInSlices: Solver = async (task, signal) => {
  const steps = work(task);
  // Unlike a timer, a message is not held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  try {
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      if (signal?.aborted) throw signal.reason;
      const until = performance.now() + SLICE_MS;
      while (performance.now() < until) {
        const { done, value } = steps.next();
        if (done) return value;
      }
    }
  } finally {
    port1.close();
  }
};
