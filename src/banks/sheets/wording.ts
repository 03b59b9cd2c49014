import { wording } from '../../engine/phrase.js';

/** Why a table cannot be read. */
export const TABLE_REFUSALS = wording('tableRefusals', {
  unknown:
    'This is a table, but it is not clear which columns hold the questions and the answers. Name the columns in the builder, or give it a header row with “Question” and “Answer”.',
  notEnough:
    'The table needs a column of questions and one of answers or choices, or else a column of terms and one of definitions.',
  tooManyCells:
    'The table has more than {max} cells. Delete its empty rows and columns, or split it.',
  tooManyQuotes: 'The table has more than {max} quotation marks. Split it.',
  tooMuchText:
    'The file holds over {megabytes} MB of text, once all that it repeats is counted. Split it.',
});

/** Why one row is skipped. */
export const TABLE_SKIPS = wording('tableSkips', {
  longCell: 'A cell has more than {max} characters.',
  uncalculated:
    'A cell has a formula that was never worked out. Open the file in a spreadsheet, and save it again.',
  pictureInAnswer:
    'A picture lies over its answers. If it belongs to the question, move it to the question’s cell.',
  unreadablePicture:
    'It has a chart or a picture that cannot be shown. Put a PNG or JPEG picture in its place.',
});

/** What a teacher should check. */
export const TABLE_DOUBTS = wording('tableDoubts', {
  fromZero: 'A right answer is given as 0, so the choices were counted from 0. Check the answers.',
  fromOne:
    'The right answers are numbers, and nothing shows whether the first choice is 0 or 1. It was taken to be 1. Check the answers.',
  likeOtherKeys:
    'The right answer “{text}” could be a choice’s number or its text. It was read as the others are, which gives “{choice}”.',
  shortenedDate: 'The choice “{text}” looks like something that a spreadsheet rewrote as a date.',
  shape: 'A shape, a chart or an equation is drawn on its row, and is left out.',
  astride: 'Its picture lies over several rows. Check that it belongs to this question.',
  strayPicture: 'A picture lies on a row that has no question, and is left out.',
  loosePictures:
    'Pictures that are anchored to the page are left out. Anchor each to its question’s cell.',
  pattern:
    'An answer that is a regular expression is left out, so only its other answers are right.',
  noExplanation: 'Its explanation is left out. {reason}',
  unreadSheet:
    'This sheet was not read. If it holds questions, give it a header row with “Question” and “Answer”.',
  repeatedRow: 'It fills {count} rows that are alike, and is asked once.',
  tooWide: 'Only the first {max} columns were read. Move any others that are needed to the left.',
  hiddenSheet: 'This sheet is hidden, so its questions were not read.',
});

/** What a teacher should check in a list of terms. */
export const CARD_DOUBTS = wording('cardDoubts', {
  header: '“{term}” and “{definition}” were taken for the names of the columns, and are not asked.',
  joined: 'The next line was taken for the rest of its definition.',
  separators: 'It has “{separator}” more than once. Check where the term ends.',
  fields:
    'The notes have more than two fields. Column {term} is asked, and column {definition} is its answer. This can be changed in the builder.',
  media: 'Some cards are asked without the sounds or pictures that go with their words.',
});
