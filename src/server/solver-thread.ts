import { parentPort } from 'node:worker_threads';
import { work, type SolverTask } from '../engine/tile-puzzle/solver/tasks.js';
import { finish } from '../engine/tile-puzzle/solver/work.js';

parentPort!.on('message', (task: SolverTask) => parentPort!.postMessage(finish(work(task))));
