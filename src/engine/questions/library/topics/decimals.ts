import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'decimals'> = {
  ages: [9, 16],
  families: {},
};
