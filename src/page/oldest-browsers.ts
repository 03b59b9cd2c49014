/**
 * The oldest version of each browser that Chalkplay supports, by the names that MDN's compatibility
 * data uses. The build compiles for these, a test holds the bundles to them, and an older browser is
 * told them. After a change here, `isRecentEnough` must draw the same line; a test checks that too.
 */
export const OLDEST_BROWSERS = {
  chrome: '109',
  edge: '109',
  firefox: '112',
  safari: '16',
  safari_ios: '16',
};
