// The entry of the solver's worker. It does one job, and is then ended.
import { work, type SolverTask } from '../../../engine/tile-puzzle/solver/tasks.js';
import { finish } from '../../../engine/tile-puzzle/solver/work.js';

onmessage = ({ data }: MessageEvent<SolverTask>) => postMessage(finish(work(data)));
