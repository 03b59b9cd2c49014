import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'equations'> = {
  ages: [9, 16],
  families: {},
};
