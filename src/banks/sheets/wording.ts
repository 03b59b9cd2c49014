import { wording } from '../../engine/phrase.js';

/** Why a table cannot be read. */
export const TABLE_REFUSALS = wording('tableRefusals', {
  unknown:
    'This is a table, but it is not clear which columns hold the questions and the answers. Name the columns in the builder, or give it a header row with “Question” and “Answer”.',
  notEnough:
    'The table needs a column of questions and one of answers or choices, or else a column of terms and one of definitions.',
});
