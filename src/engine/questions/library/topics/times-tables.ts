import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'times-tables'> = {
  ages: [9, 16],
  families: {
    'multiply-facts': {
      title: { en: 'Multiplication facts', es: 'Las tablas' },
      variables: 'a = 2..12; b = 2..12',
      prompt: { en: 'What is `[[a]] × [[b]]`?', es: '¿Cuánto es `[[a]] × [[b]]`?' },
      kind: 'number',
      answer: '[[a*b]]',
      mistakes: [
        {
          answer: '[[a+b]]',
          feedback: {
            en: 'You added. The sign × means multiply.',
            es: 'Has sumado. El signo × indica multiplicar.',
          },
        },
      ],
      explanation: '`[[a]] × [[b]] = [[a*b]]`',
    },
  },
};
