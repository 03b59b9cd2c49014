export const NUMBERS = {
  'times-tables': {
    basic: ['multiply-facts'],
    middling: [],
    hardest: [],
  },
  arithmetic: {
    basic: [],
    middling: [],
    hardest: [],
  },
  'place-value': {
    basic: [],
    middling: [],
    hardest: [],
  },
  rounding: {
    basic: [],
    middling: [],
    hardest: [],
  },
  'negative-numbers': {
    basic: [],
    middling: [],
    hardest: [],
  },
  'factors-and-primes': {
    basic: [],
    middling: [],
    hardest: [],
  },
  powers: {
    basic: [],
    middling: [],
    hardest: [],
  },
  'standard-form': {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
