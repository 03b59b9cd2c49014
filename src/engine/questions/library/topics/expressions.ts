import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'expressions'> = {
  ages: [9, 16],
  families: {},
};
