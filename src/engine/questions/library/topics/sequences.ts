import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'sequences'> = {
  ages: [9, 16],
  families: {},
};
