import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'rounding'> = {
  ages: [9, 16],
  families: {},
};
