import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'units'> = {
  ages: [9, 16],
  families: {},
};
