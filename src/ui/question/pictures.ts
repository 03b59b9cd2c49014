/** A question names its embedded pictures, so that saves stay small. Each bank that is read adds its own. */
export const PICTURES = new Map<string, string>();
