export const MEASURES = {
  units: {
    basic: [],
    middling: [],
    hardest: [],
  },
  time: {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
