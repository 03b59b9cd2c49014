import { fetchPicturesIn } from '../../runtime/room/pictures.js';
import type { TeachContext } from '../context.js';

/**
 * Fetches the pictures that some questions show, or any data that holds them. It never fails: a
 * picture that cannot be had is drawn as its description, and is asked for again the next time.
 */
export const fetchPictures = (
  context: Pick<TeachContext, 'call'>,
  classId: string,
  questions: unknown,
) =>
  fetchPicturesIn(questions, ({ name }) =>
    context.call('readPicture', { classId, name }).catch(() => ({})),
  );
