import type { Translation } from '../engine/translator.js';

/** For each language that comes with the library, a function that downloads its translation. */
export type Shipped = Record<string, (() => Promise<{ default: Translation }>) | undefined>;

export const FOR_PUPILS: Shipped = { es: () => import('./es/pupils.js') };

/** Gives a tag's language without its region, such as `es` for `es-MX`. */
export const baseOf = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0]!;
