export const DATA = {
  averages: {
    basic: ['find-mode', 'find-range', 'find-median'],
    middling: ['find-mean', 'even-median'],
    hardest: ['reverse-mean', 'frequency-mean'],
  },
  probability: {
    basic: ['single-event', 'opposite-event'],
    middling: ['expected-times', 'sample-space', 'both-events'],
    hardest: ['no-replacement', 'overlapping-sets'],
  },
} as const;
