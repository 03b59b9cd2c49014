// The build writes this module. See scripts/lib/generated-modules.js.

/** Every public tag, which is the name of a folder in src/components. */
export const ELEMENT_TAGS: string[];
