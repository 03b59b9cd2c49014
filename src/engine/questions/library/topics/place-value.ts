import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'place-value'> = {
  ages: [9, 16],
  families: {},
};
