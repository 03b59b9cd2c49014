// The built-in topics in the groups, and the order, in which a teacher is shown them.
import { FAMILIES, GRAPH_FAMILIES, type Topic } from '../../engine/questions/catalogue.js';
import { ALGEBRA } from '../../engine/questions/library/strands/algebra.js';
import { DATA } from '../../engine/questions/library/strands/data.js';
import { GEOMETRY } from '../../engine/questions/library/strands/geometry.js';
import { MEASURES } from '../../engine/questions/library/strands/measures.js';
import { NUMBERS } from '../../engine/questions/library/strands/numbers.js';
import { PROPORTION } from '../../engine/questions/library/strands/proportion.js';
import type { STRAND_NAMES } from './wording.js';

export interface Strand {
  name: keyof typeof STRAND_NAMES;
  topics: Topic[];
}

const topicsIn = (names: object) => Object.keys(names) as Topic[];

/** A game asks these unless it is given other questions. */
export const DEFAULT_TOPICS = [...new Set(GRAPH_FAMILIES.map(({ topic }) => topic))];

export const STRANDS: Strand[] = [
  { name: 'graphs', topics: DEFAULT_TOPICS },
  { name: 'numbers', topics: topicsIn(NUMBERS) },
  { name: 'proportion', topics: topicsIn(PROPORTION) },
  { name: 'algebra', topics: topicsIn(ALGEBRA) },
  { name: 'geometry', topics: topicsIn(GEOMETRY) },
  { name: 'measures', topics: topicsIn(MEASURES) },
  { name: 'data', topics: topicsIn(DATA) },
];

export const TOPICS = STRANDS.flatMap(({ topics }) => topics);

export const familiesOf = (topic: Topic) => FAMILIES.filter((family) => family.topic === topic);
