import { wording } from '../../phrase.js';
import type { Translator } from '../../translator.js';

export const TOPICS = wording('topics', {
  names: {
    coordinates: 'Cartesian coordinates',
    functions: 'Linear functions and graphs',
    lines: 'Equations of lines',
  } as Record<string, string>,
  accepted: 'a list, with commas, of whole topics ({topics}) or single families ({families})',
  /** For marks whose topics a very small save had no room for. */
  earlier: 'Earlier questions',
});

export const isBuiltIn = (topic: string) => Object.hasOwn(TOPICS.names, topic);

/** A teacher's topic is its own name. */
export const topicName = (topic: string, t: Translator) =>
  isBuiltIn(topic) ? t(TOPICS.names[topic]!) : topic;
