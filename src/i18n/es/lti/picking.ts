export const picking = {};
