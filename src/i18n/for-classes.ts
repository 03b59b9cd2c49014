import type { Shipped } from './shipped.js';

/** The translations that have all the wording there is, as a teacher's classes use most of it. */
export const FOR_CLASSES: Shipped = { es: () => import('./es/classes/index.js') };
