// The build writes this module for the loader. See scripts/lib/generated-modules.js.

/** By tag: what imports each element. */
export const ELEMENTS: Map<string, () => Promise<unknown>>;

/** By a game's tag: what imports each screen that it can open on. A sprint needs the board too. */
export const FIRST_SCREENS: Map<
  string,
  Record<'setUp' | 'board' | 'sprint', () => Promise<unknown>[]>
>;
