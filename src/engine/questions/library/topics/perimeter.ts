import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'perimeter'> = {
  ages: [9, 16],
  families: {},
};
