export const GEOMETRY = {
  angles: {
    basic: [],
    middling: [],
    hardest: [],
  },
  perimeter: {
    basic: [],
    middling: [],
    hardest: [],
  },
  area: {
    basic: [],
    middling: [],
    hardest: [],
  },
  volume: {
    basic: [],
    middling: [],
    hardest: [],
  },
  pythagoras: {
    basic: [],
    middling: [],
    hardest: [],
  },
  trigonometry: {
    basic: [],
    middling: [],
    hardest: [],
  },
} as const;
