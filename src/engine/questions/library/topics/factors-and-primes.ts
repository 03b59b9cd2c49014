import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'factors-and-primes'> = {
  ages: [9, 16],
  families: {},
};
