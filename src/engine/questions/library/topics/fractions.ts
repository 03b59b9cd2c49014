import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'fractions'> = {
  ages: [9, 16],
  families: {},
};
