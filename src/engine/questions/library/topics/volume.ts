import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'volume'> = {
  ages: [9, 16],
  families: {},
};
