import { wording } from '../../phrase.js';
import type { Translator } from '../../translator.js';

export const TOPICS = wording('topics', {
  names: {
    coordinates: 'Cartesian coordinates',
    functions: 'Linear functions and graphs',
    lines: 'Equations of lines',
    'times-tables': 'Times tables',
    arithmetic: 'Arithmetic',
    'place-value': 'Place value',
    rounding: 'Rounding',
    'negative-numbers': 'Negative numbers',
    'factors-and-primes': 'Factors and primes',
    powers: 'Powers',
    'standard-form': 'Standard form',
    fractions: 'Fractions',
    decimals: 'Decimals',
    percentages: 'Percentages',
    ratio: 'Ratio',
    expressions: 'Expressions',
    equations: 'Equations',
    inequalities: 'Inequalities',
    sequences: 'Sequences',
    quadratics: 'Quadratics',
    angles: 'Angles',
    perimeter: 'Perimeter',
    area: 'Area',
    volume: 'Volume',
    pythagoras: 'Pythagoras',
    trigonometry: 'Trigonometry',
    units: 'Units',
    time: 'Time',
    averages: 'Averages',
    probability: 'Probability',
  } as Record<string, string>,
  accepted: 'a list, with commas, of whole topics ({topics}) or single families ({families})',
  /** For marks whose topics a very small save had no room for. */
  earlier: 'Earlier questions',
});

export const isBuiltIn = (topic: string) => Object.hasOwn(TOPICS.names, topic);

/** A teacher's topic is its own name. */
export const topicName = (topic: string, t: Translator) =>
  isBuiltIn(topic) ? t(TOPICS.names[topic]!) : topic;
