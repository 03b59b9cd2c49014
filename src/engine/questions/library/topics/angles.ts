import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'angles'> = {
  ages: [9, 16],
  families: {},
};
