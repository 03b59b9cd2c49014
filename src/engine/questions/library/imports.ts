// Each topic is a dynamic import, so that a page downloads only those that it asks.
import type { LibraryTopicName } from './strands.js';
import type { LibraryTopic } from './topic.js';

export const TOPIC_IMPORTS: {
  [Name in LibraryTopicName]: () => Promise<{ topic: LibraryTopic<Name> }>;
} = {
  'times-tables': () => import('./topics/times-tables.js'),
  arithmetic: () => import('./topics/arithmetic.js'),
  'place-value': () => import('./topics/place-value.js'),
  rounding: () => import('./topics/rounding.js'),
  'negative-numbers': () => import('./topics/negative-numbers.js'),
  'factors-and-primes': () => import('./topics/factors-and-primes.js'),
  powers: () => import('./topics/powers.js'),
  'standard-form': () => import('./topics/standard-form.js'),
  fractions: () => import('./topics/fractions.js'),
  decimals: () => import('./topics/decimals.js'),
  percentages: () => import('./topics/percentages.js'),
  ratio: () => import('./topics/ratio.js'),
  expressions: () => import('./topics/expressions.js'),
  equations: () => import('./topics/equations.js'),
  inequalities: () => import('./topics/inequalities.js'),
  sequences: () => import('./topics/sequences.js'),
  quadratics: () => import('./topics/quadratics.js'),
  angles: () => import('./topics/angles.js'),
  perimeter: () => import('./topics/perimeter.js'),
  area: () => import('./topics/area.js'),
  volume: () => import('./topics/volume.js'),
  pythagoras: () => import('./topics/pythagoras.js'),
  trigonometry: () => import('./topics/trigonometry.js'),
  units: () => import('./topics/units.js'),
  time: () => import('./topics/time.js'),
  averages: () => import('./topics/averages.js'),
  probability: () => import('./topics/probability.js'),
};
