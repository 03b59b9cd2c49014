// The names of the library's topics and families. They stand apart from the questions, so that
// checking a setting downloads no topic.
import { ALGEBRA } from './strands/algebra.js';
import { DATA } from './strands/data.js';
import { GEOMETRY } from './strands/geometry.js';
import { MEASURES } from './strands/measures.js';
import { NUMBERS } from './strands/numbers.js';
import { PROPORTION } from './strands/proportion.js';

export const LIBRARY_NAMES = {
  ...NUMBERS,
  ...PROPORTION,
  ...ALGEBRA,
  ...GEOMETRY,
  ...MEASURES,
  ...DATA,
};

export type LibraryTopicName = keyof typeof LIBRARY_NAMES;
