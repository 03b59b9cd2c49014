import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'pythagoras'> = {
  ages: [9, 16],
  families: {},
};
