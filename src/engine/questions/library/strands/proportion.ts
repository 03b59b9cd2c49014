export const PROPORTION = {
  fractions: {
    basic: ['equal-fractions', 'cancel-fraction', 'fraction-of'],
    middling: ['mixed-numbers', 'add-fractions'],
    hardest: ['times-fractions', 'divide-fractions'],
  },
  decimals: {
    basic: ['order-decimals', 'add-decimals'],
    middling: ['to-decimal', 'to-fraction', 'times-decimals'],
    hardest: ['divide-decimals', 'recurring'],
  },
  percentages: {
    basic: ['to-percentage', 'percent-of'],
    middling: ['percent-score', 'new-price'],
    hardest: ['percent-change', 'reverse-percent', 'compound-change'],
  },
  ratio: {
    basic: ['simplify-ratio', 'unitary-method'],
    middling: ['ratio-fraction', 'share-in-ratio'],
    hardest: ['ratio-difference', 'inverse-ratio', 'map-scale'],
  },
} as const;
