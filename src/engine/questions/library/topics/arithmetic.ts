import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'arithmetic'> = {
  ages: [9, 16],
  families: {},
};
