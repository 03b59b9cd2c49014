// What the classic script and the scripts beside it must agree on.

export const READERS_SCRIPT = 'chalkplay.readers.js';

export const scriptOfTopic = (topic: string) => `chalkplay.topic.${topic}.js`;

/** A script asks for parts by firing this at the document. Each supplement adds its own to the `detail`. */
export const PARTS_EVENT = 'chalkplay-parts';
