import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'probability'> = {
  ages: [9, 16],
  families: {},
};
