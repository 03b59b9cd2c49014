/** What a chance spot can bring. They are numbered from 1, and are equally likely. */
export const OUTCOMES = [
  'horse',
  'skis',
  'water',
  'ankle',
  'dehydrated',
  'no-sleep',
  'map',
  'storm',
  'raft',
  'food',
  'ambush',
  'weapon',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const SETBACKS: readonly Outcome[] = ['ankle', 'dehydrated', 'no-sleep', 'storm', 'ambush'];

export const ROLL = [1, 5] as const;
export const RATIONS = { turns: 3, steps: { food: 5, water: 4 } };
