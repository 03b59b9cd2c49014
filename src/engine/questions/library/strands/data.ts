export const DATA = {
  averages: {
    basic: [],
    middling: [],
    hardest: [],
  },
  probability: {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
