// A room's pictures are not sent with its questions, which only name them.
import type { Play, Reply, Request } from '../../protocol/messages.js';
import { PICTURES } from '../../ui/question/pictures.js';

/** The names of the teacher's pictures that some questions show, without repeats. */
export const picturesIn = (questions: unknown): string[] => [
  ...new Set(JSON.stringify(questions).match(/bank:\w+/g)),
];

/** Fetches what this device lacks. A server sends a picture only to those who know its name. */
export async function fetchPictures(
  { snapshot: { view, end } }: Pick<Play, 'snapshot'>,
  ask: (request: Request) => Promise<Reply>,
): Promise<void> {
  const { question, feedback } = view as Record<string, unknown>;
  const missing = picturesIn([question, feedback, end]).filter((name) => !PICTURES.has(name));
  async function fetchPicture(name: string) {
    const reply = await ask({ type: 'picture', name });
    if ('picture' in reply) PICTURES.set(name, String(reply.picture));
  }
  await Promise.all(missing.map(fetchPicture));
}
