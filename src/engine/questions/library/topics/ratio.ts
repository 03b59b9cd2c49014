import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'ratio'> = {
  ages: [9, 16],
  families: {},
};
