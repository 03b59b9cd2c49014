import type { Escape } from '../../engine/escape/rules.js';
import { OPTIONS, readSettings, SEATING } from '../../engine/escape/settings.js';
import { isSprint } from '../../engine/pace.js';
import { given } from '../../engine/settings.js';
import type { GameDefinition } from '../definition.js';
import { CHOICES, ESCAPE, POINTS, TITLES } from './wording.js';

const tag = 'escape-board';

export const escapeDefinition: GameDefinition<Escape> = {
  tag,
  words: { ...ESCAPE, title: TITLES[tag], points: POINTS[tag] },
  seating: SEATING,
  options: OPTIONS,
  actionFields: { to: 'point', rival: { min: 0, max: SEATING.most - 1 }, response: 'response' },
  features: { questions: 'optional', turns: true, link: 'call' },
  choices(options) {
    const map = { name: 'map', label: CHOICES.map, options: CHOICES.maps };
    const venue = { name: 'venue', label: CHOICES.venue, options: CHOICES.venues };
    return [
      ...(given(options, 'map') ? [] : [map]),
      // A game with questions cannot be played over a call, as a line of chat has no room for an answer.
      ...(options.questionBank || options.venue || isSprint(options) ? [] : [venue]),
    ];
  },
  // The venue is left out, as a call's players are checked only once they have been entered.
  preview({ venue, ...options }, seed, t) {
    const { seats } = readSettings(options, seed, t);
    return { seats, takesComputers: venue !== 'call', asksQuestions: !!options.questionBank };
  },
  load: {
    cover: async () => (await import('./cover.js')).cover,
    rules: async () => (await import('./rules.js')).rules,
    renderer: async () => (await import('./renderer/index.js')).renderer,
    form: async () => (await import('./form.js')).form,
    serverRules: async () => (await import('../../engine/escape/server-rules.js')).serverRules,
    sprint: async () => (await import('./sprint/index.js')).sprint,
    prediction: async () => (await import('../../engine/escape/prediction.js')).prediction,
    compaction: async () => (await import('../../engine/escape/compaction.js')).compaction,
    kit: async () => (await import('./kit/script.js')).script,
  },
};
