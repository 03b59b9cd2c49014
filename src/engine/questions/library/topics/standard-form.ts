import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'standard-form'> = {
  ages: [9, 16],
  families: {},
};
