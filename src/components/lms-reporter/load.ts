/** A game calls this if its page has the tag, as the reporter must be in place before play starts. */
export const loadReporter = () => import('./index.js');
