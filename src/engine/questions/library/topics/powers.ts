import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'powers'> = {
  ages: [9, 16],
  families: {},
};
