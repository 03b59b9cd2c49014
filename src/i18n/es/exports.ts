/** What is said while the exports of other platforms are read. */
export const platformExports = {};
