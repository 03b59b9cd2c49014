import type { Shipped } from './shipped.js';

/** The translations that have the builder's and the dashboard's wording, as well as the pupils'. */
export const FOR_TEACHERS: Shipped = { es: () => import('./es/teachers.js') };
