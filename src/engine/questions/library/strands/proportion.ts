export const PROPORTION = {
  fractions: {
    basic: ['equal-fractions', 'cancel-fraction', 'fraction-of'],
    middling: ['mixed-numbers', 'add-fractions'],
    hardest: ['times-fractions', 'divide-fractions'],
  },
  decimals: {
    basic: [],
    middling: [],
    hardest: [],
  },
  percentages: {
    basic: [],
    middling: [],
    hardest: [],
  },
  ratio: {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
