import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'inequalities'> = {
  ages: [9, 16],
  families: {},
};
