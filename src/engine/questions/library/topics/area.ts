import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'area'> = {
  ages: [9, 16],
  families: {},
};
