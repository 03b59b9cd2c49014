import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'negative-numbers'> = {
  ages: [9, 16],
  families: {},
};
