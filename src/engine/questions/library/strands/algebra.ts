export const ALGEBRA = {
  expressions: {
    basic: ['substitute', 'like-terms', 'write-expression'],
    middling: ['expand-bracket', 'multiply-terms', 'factorise'],
    hardest: ['expand-simplify', 'negative-values'],
  },
  equations: {
    basic: ['one-step', 'two-step'],
    middling: ['solve-brackets', 'solve-fraction', 'both-sides'],
    hardest: ['form-equation', 'change-subject', 'simultaneous'],
  },
  inequalities: {
    basic: ['write-inequality', 'count-integers', 'best-integer'],
    middling: ['solve-inequality', 'within-budget'],
    hardest: ['flip-the-sign', 'double-inequality', 'square-inequality'],
  },
  sequences: {
    basic: ['next-term', 'missing-term', 'use-nth-term'],
    middling: ['nth-term', 'geometric-term', 'fibonacci'],
    hardest: ['which-term', 'quadratic-term'],
  },
  quadratics: {
    basic: ['double-brackets', 'solve-square', 'read-roots'],
    middling: ['factorise-quadratic', 'two-squares', 'solve-quadratic'],
    hardest: ['complete-square', 'discriminant'],
  },
} as const;
