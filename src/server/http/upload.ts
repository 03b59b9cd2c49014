import type { IncomingMessage } from 'node:http';
import type { Caller } from '../callers.js';
import type { Limits } from '../limits.js';
import { refuse } from '../refusal.js';

/** A body is no longer read once it is this many times the limit. */
const MOST_OVERRUN = 5;

/**
 * Reads a request's body, which counts against its address until `use` has finished with it. What
 * is over a limit is read and thrown away, as a browser shows no answer that comes early.
 */
export async function withUpload<Result>(
  request: IncomingMessage,
  caller: Caller,
  limits: Limits,
  use: (body: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const chunks: Buffer[] = [];
  let size = 0;
  let kept = 0;
  try {
    for await (const chunk of request) {
      size += chunk.length;
      // A small body always gets in, so that one pupil's uploads cannot keep a teacher out.
      const hasSpace =
        size <= limits.messageBytes || caller.uploadingBytes < limits.uploadingBytesAnAddress;
      if (hasSpace && size <= limits.openingBytes) {
        chunks.push(chunk);
        kept += chunk.length;
        caller.uploadingBytes += chunk.length;
      }
      if (size > MOST_OVERRUN * limits.openingBytes) break;
    }
    if (size > limits.openingBytes) refuse('tooLarge', { megabytes: limits.openingBytes / 1e6 });
    if (kept < size) refuse('tooManyRooms');
    return await use(Buffer.concat(chunks.splice(0)));
  } catch (error) {
    // Someone who gives up on an upload is no news to whoever runs the server.
    if ((error as NodeJS.ErrnoException).code === 'ECONNRESET' && !request.complete)
      refuse('malformed', { reason: 'aborted' });
    throw error;
  } finally {
    caller.uploadingBytes -= kept;
  }
}
