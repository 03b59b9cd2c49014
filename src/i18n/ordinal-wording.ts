import { wording } from '../engine/phrase.js';

/** These are English's four endings. A language with only one gives it four times. */
export const ORDINALS = wording('ordinals', { st: '{n}st', nd: '{n}nd', rd: '{n}rd', th: '{n}th' });
