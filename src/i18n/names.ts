/** The languages that come with the library. */
export const SHIPPED_LANGS: [string, ...string[]] = ['en', 'es'];
