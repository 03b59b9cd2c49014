import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'averages'> = {
  ages: [9, 16],
  families: {},
};
