import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'trigonometry'> = {
  ages: [9, 16],
  families: {},
};
