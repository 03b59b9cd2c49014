/**
 * The address of each embedded picture, by its `bank:` name. A question holds only the name, so
 * that saves stay small. Each bank that is read adds its own.
 */
export const PICTURES = new Map<string, string>();
