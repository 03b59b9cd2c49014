// The script that each `Thread` runs.
import { parentPort } from 'node:worker_threads';
import { isExpected, refusalOf } from '../refusal.js';
import { TASKS, type TaskReply, type Tasks } from './tasks.js';

async function replyTo(name: keyof Tasks, inputs: unknown[]): Promise<TaskReply> {
  try {
    return { output: await (TASKS[name] as (...inputs: unknown[]) => unknown)(...inputs) };
  } catch (error) {
    return isExpected(error)
      ? { refused: refusalOf(error) }
      : { failure: (error as Error).message };
  }
}

parentPort!.on('message', async ({ name, inputs }) => {
  parentPort!.postMessage(await replyTo(name, inputs));
});
