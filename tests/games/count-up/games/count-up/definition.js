import { readSettings, SEATING } from './settings.js';
import { COUNT_UP } from './wording.js';

export const countUpDefinition = {
  tag: 'count-up',
  words: COUNT_UP,
  seating: SEATING,
  options: { target: { type: 'number' } },
  actionFields: { amount: { min: 1, max: 2 } },
  features: { questions: 'never', turns: true },
  preview(options, seed, t) {
    const { seats } = readSettings(options, t);
    return { seats, takesComputers: true, asksQuestions: false };
  },
  load: {
    cover: async () => (await import('./cover.js')).cover,
    rules: async () => (await import('./rules.js')).rules,
    renderer: async () => (await import('./renderer.js')).renderer,
    form: async () => (await import('./form.js')).form,
    serverRules: async () => (await import('./server-rules.js')).serverRules,
  },
};
