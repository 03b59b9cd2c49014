import type { Bank } from './question.js';

/** How many different questions a bank can ask. It is infinite if a template has too many to count. */
export const countQuestions = (bank: Bank) =>
  bank.reduce((sum, { template }) => sum + (template ? (template.count ?? Infinity) : 1), 0);
