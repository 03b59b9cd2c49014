export const ALGEBRA = {
  expressions: {
    basic: [],
    middling: [],
    hardest: [],
  },
  equations: {
    basic: [],
    middling: [],
    hardest: [],
  },
  inequalities: {
    basic: [],
    middling: [],
    hardest: [],
  },
  sequences: {
    basic: [],
    middling: [],
    hardest: [],
  },
  quadratics: {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
