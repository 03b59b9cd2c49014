import { wording } from '../phrase.js';

export const WORDING = wording('escapeErrors', {
  badMap:
    'The setting “map” has a problem: {problem}. It accepts “standard”, “short”, “random”, or a map as text: one row a line, in the marks . S ? V M F L R.',
  problems: {
    tooLong: 'it is far too long, as a side can be {max} squares at most',
    tooTall: 'it goes on to row {row}, and a side can be {max} squares at most',
    tooWide: 'row {row} goes on to column {column}, and a side can be {max} squares at most',
    ragged: 'row {row} has {count} squares, where the others have {width}; look at column {column}',
    strange: 'row {row}, column {column} has “{mark}”, which is no mark',
    noStart: 'it has no START (S)',
    noVictory: 'it has no victory spot (V)',
    noWayOut:
      'there is no way out: the victory spot at row {row}, column {column} cannot be reached from START with no gear',
  },
  badInvitation:
    'This invitation link is damaged or cut short. Ask for it again, and open the whole of it.',
  otherMap: 'The map has changed since this game was saved.',
  peopleOnly: '0 over a call, where there must be at least two people',
});
