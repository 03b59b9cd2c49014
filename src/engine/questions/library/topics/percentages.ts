import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'percentages'> = {
  ages: [9, 16],
  families: {},
};
