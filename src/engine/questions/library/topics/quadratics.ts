import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'quadratics'> = {
  ages: [9, 16],
  families: {},
};
