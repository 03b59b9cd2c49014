import { picturesIn } from '../../runtime/room/pictures.js';
import { PICTURES } from '../../ui/question/pictures.js';
import type { TeachContext } from '../context.js';

/**
 * Fetches the pictures that some questions show, or any data that holds them. It never fails: a
 * picture that cannot be had is drawn as its description, and is asked for again the next time.
 */
export async function fetchPictures(
  context: Pick<TeachContext, 'call'>,
  classId: string,
  questions: unknown,
): Promise<void> {
  const missing = picturesIn(questions).filter((name) => !PICTURES.has(name));
  async function fetchPicture(name: string) {
    const { picture } = await context.call('readPicture', { classId, name });
    PICTURES.set(name, picture);
  }
  await Promise.allSettled(missing.map(fetchPicture));
}
