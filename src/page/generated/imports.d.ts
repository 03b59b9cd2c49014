// The build writes this module for the loader. See scripts/lib/generated-modules.js.

/** By tag: what imports each element. */
export const ELEMENTS: Map<string, () => Promise<unknown>>;

/** By a game's tag: what imports each of the two screens that it can open on. */
export const FIRST_SCREENS: Map<string, Record<'setUp' | 'board', () => Promise<unknown>[]>>;
