import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'time'> = {
  ages: [9, 16],
  families: {},
};
