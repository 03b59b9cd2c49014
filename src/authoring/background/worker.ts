// The entry of the form's worker. It is sent a request in pieces and then a task's name, does that one
// task, and is then ended.
import { Assembly, piecesOf, type Piece } from './pieces.js';
import { perform, type RequestOf, type TaskName } from './tasks.js';

export type Reply = Piece | 'done' | 'failed';

const request = new Assembly();
const reply = (message: Reply) => postMessage(message);

onmessage = async ({ data }: MessageEvent<Piece | TaskName>) => {
  if (typeof data !== 'string') return request.add(data);
  try {
    const result = await perform(data, request.whole as RequestOf<TaskName>);
    for (const piece of piecesOf(result)) reply(piece);
    reply('done');
  } catch {
    // The page does the task again itself, and so gets the error with its class and its stack.
    reply('failed');
  }
};
