import { pause } from '../slices.js';
import { Assembly, piecesOf } from './pieces.js';
import { spawnWorker } from './spawn.js';
import { perform, type RequestOf, type ResultOf, type TaskName } from './tasks.js';
import type { Reply } from './worker.js';

/** Long enough for the page to draw that it is busy, before it stops answering. */
const DRAW_MS = 50;

async function send(worker: Worker, name: TaskName, request: unknown): Promise<void> {
  for (const piece of piecesOf(request)) {
    worker.postMessage(piece);
    if ('more' in piece) await pause();
  }
  worker.postMessage(name);
}

/** Each task has a worker of its own, so that no memory is kept. */
async function performInWorker(name: TaskName, request: unknown): Promise<unknown> {
  const worker = spawnWorker();
  const result = new Assembly();
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data === 'done') resolve(result.whole);
        else if (data === 'failed') reject(new Error(`The worker could not ${name}.`));
        else result.add(data);
      };
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(event);
      };
      send(worker, name, request).catch(reject);
    });
  } finally {
    worker.terminate();
  }
}

/** Does a task in a worker, or else on the page's thread, as a page's security policy may forbid workers. */
export async function performInBackground<Name extends TaskName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<ResultOf<Name>> {
  try {
    return (await performInWorker(name, request)) as ResultOf<Name>;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, DRAW_MS));
    return perform(name, request);
  }
}
