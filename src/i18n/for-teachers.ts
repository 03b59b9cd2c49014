import type { Shipped } from './shipped.js';

/** With the builder's and the dashboard's wording too. */
export const FOR_TEACHERS: Shipped = { es: () => import('./es/teachers.js') };
