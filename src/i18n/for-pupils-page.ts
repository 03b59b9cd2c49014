import type { Shipped } from './shipped.js';

/** The translations of a pupil's own page. A game that it opens brings its own. */
export const FOR_PUPILS_PAGE: Shipped = { es: () => import('./es/classes/pupils-page.js') };
