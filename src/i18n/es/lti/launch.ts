export const launch = {};
