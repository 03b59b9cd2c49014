export const PROPORTION = {
  fractions: {
    basic: ['equal-fractions', 'cancel-fraction', 'fraction-of'],
    middling: ['mixed-numbers', 'add-fractions'],
    hardest: ['multiply-fractions', 'divide-fractions'],
  },
  decimals: {
    basic: ['compare-decimals', 'add-decimals'],
    middling: ['to-decimal', 'to-fraction', 'multiply-decimals'],
    hardest: ['divide-decimals', 'recurring-decimal'],
  },
  percentages: {
    basic: ['to-percentage', 'percent-of'],
    middling: ['percent-score', 'new-price'],
    hardest: ['percent-change', 'reverse-percent', 'compound-change'],
  },
  ratio: {
    basic: ['simplify-ratio', 'unitary-method'],
    middling: ['ratio-fraction', 'share-in-ratio'],
    hardest: ['ratio-difference', 'inverse-proportion', 'map-scale'],
  },
} as const;
