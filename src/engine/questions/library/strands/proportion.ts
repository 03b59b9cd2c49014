export const PROPORTION = {
  fractions: {
    basic: [],
    middling: [],
    hardest: [],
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
