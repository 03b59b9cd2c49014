import { wording } from '../../engine/phrase.js';

/** The page for joining a room needs this too, and has none of a room's other wording. */
export const CLASS_LINK = wording('classLink', { label: 'Open your class’s page' });
