/** A server deals whatever template it is sent, so each of these bounds its time or its memory. */
export const TEMPLATE_LIMITS = {
  /** The characters of a question's variables. */
  characters: 10_000,
  /** The numbers, names and signs of one formula. */
  tokens: 300,
  /** Brackets and functions inside each other, and variables that depend on each other in a chain. */
  depth: 40,
  /** The characters of a word. */
  word: 300,
  /** The places in one question that are worked out. */
  formulas: 500,
  digits: 100,
  /** The numbers in one range. */
  range: 1_000_000_000,
  /** The steps of arithmetic in one dealing. */
  steps: 20_000,
};
