// What the classic script and the second script beside it must agree on.

export const READERS_SCRIPT = 'chalkplay.readers.js';

/** A script asks for parts by firing this at the document. Each supplement adds its own to the `detail`. */
export const PARTS_EVENT = 'chalkplay-parts';
