/** What is said while tables and lists of terms are read. */
export const tables = {};
