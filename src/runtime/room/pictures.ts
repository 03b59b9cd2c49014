// A room's pictures are not sent with its questions, which only name them.
import { picturesIn } from '../../engine/questions/carried-pictures.js';
import type { Play, Reply, Request } from '../../protocol/messages.js';
import { PICTURES } from '../../ui/question/pictures.js';

type Ask = (request: Request & { type: 'picture' }) => Promise<Reply>;

/** Fetches what this device lacks. A server sends a picture only to those who know its name. */
export async function fetchPicturesIn(questions: unknown, ask: Ask): Promise<void> {
  const missing = picturesIn(questions).filter((name) => !PICTURES.has(name));
  async function fetchPicture(name: string) {
    const reply = await ask({ type: 'picture', name });
    if ('picture' in reply) PICTURES.set(name, String(reply.picture));
  }
  await Promise.all(missing.map(fetchPicture));
}

export function fetchPictures({ snapshot: { view, end } }: Pick<Play, 'snapshot'>, ask: Ask) {
  const { question, feedback, own } = view as Record<string, unknown>;
  return fetchPicturesIn([question, feedback, own, end], ask);
}
