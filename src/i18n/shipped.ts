import type { Translation } from '../engine/translator.js';

/** By language, what fetches its translation. */
export type Shipped = Record<string, (() => Promise<{ default: Translation }>) | undefined>;

export const FOR_PUPILS: Shipped = { es: () => import('./es/pupils.js') };

/** `es` for `es-MX`. */
export const baseOf = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0]!;
