import { wording } from '../../engine/phrase.js';

export const TEMPLATES = wording('templates', {
  sometimes: '{reason} That happens only with some numbers, and pupils are never given those.',
  inexact: 'The answer “{text}” is not exact, so it is rounded. Use round() to choose how.',
  notWorkedOut:
    'The answer “{text}” is not worked out. To have it worked out, write [[{formula}]].',
  equalChoice: 'A wrong choice always has the same value as another choice, in a different form.',
  unused: 'It has variables, but no text uses them. Write one in double brackets, as [[{name}]].',
  noVariables: 'It has “{text}” but no variables, so pupils would see the brackets.',
  noAlt: 'Its diagram has no description, so a pupil with a screen reader cannot answer it.',
  dragged: 'A question that is answered on the grid cannot have variables.',
  moodleFormula: 'Its formula “{text}” cannot be read.',
  noWildcards: 'It is a calculated question, but the file has no values for its wildcards.',
  tooMany: 'The file has over {max} questions with variables.',
});
