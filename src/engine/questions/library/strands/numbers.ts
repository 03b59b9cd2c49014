export const NUMBERS = {
  'times-tables': {
    basic: ['multiply-facts', 'divide-facts'],
    middling: ['missing-dividend', 'multiply-tens', 'remainders'],
    hardest: ['equal-products', 'remainder-story'],
  },
  arithmetic: {
    basic: ['add-numbers', 'subtract-numbers'],
    middling: ['short-multiply', 'short-divide', 'operation-order'],
    hardest: ['long-multiply', 'brackets-first'],
  },
  'place-value': {
    basic: ['digit-value', 'build-a-number'],
    middling: ['more-or-less', 'move-digits', 'decimal-digit'],
    hardest: ['regrouping', 'related-facts'],
  },
  rounding: {
    basic: ['round-whole', 'nearest-whole'],
    middling: ['decimal-places', 'sig-figs', 'estimate-product'],
    hardest: ['bounds', 'combine-bounds'],
  },
  'negative-numbers': {
    basic: ['order-negatives', 'rise-and-fall'],
    middling: ['temperature-gap', 'add-negatives', 'subtract-negatives'],
    hardest: ['multiply-negatives', 'square-negatives'],
  },
  'factors-and-primes': {
    basic: ['spot-multiple', 'spot-factor'],
    middling: ['next-prime', 'hcf', 'lcm'],
    hardest: ['prime-factors', 'hcf-from-primes'],
  },
  powers: {
    basic: ['power-value', 'square-roots'],
    middling: ['estimate-root', 'index-laws', 'power-of-power'],
    hardest: ['negative-powers', 'fractional-powers'],
  },
  'standard-form': {
    basic: ['from-standard', 'large-standard'],
    middling: ['small-standard', 'compare-standard'],
    hardest: ['multiply-standard', 'divide-standard', 'add-standard'],
  },
} as const;
