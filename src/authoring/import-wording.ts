import type { ColumnRole } from '../banks/column-choice.js';
import { wording } from '../engine/phrase.js';

export const IMPORTS = wording('imports', {
  reading: 'Reading {names}…',
  andMore: '{name} and {count} more',
  interrupted:
    'The page was reloaded before {names} had been read. Add {count|one:it|other:them} again.',
  heading: 'What was read',
  readAs: 'Read as {format}.',
  asChosen: 'Read with the columns that you chose.',
  otherFormat: 'a file in the format “{name}”',
  replaced: '{count} from the earlier reading {count|one:is|other:are} removed.',
  moreWarnings: '{count} more {count|one:warning|other:warnings}',
  unlisted: 'And {count} more.',
});

/** By the name that a reader gives its format. Each completes “Read as…”. */
export const FORMAT_NAMES = wording('formatNames', {
  table: 'a table of questions',
  kahoot: 'a Kahoot spreadsheet',
  blooket: 'a Blooket spreadsheet',
  quizizz: 'a Quizizz spreadsheet',
  gimkit: 'a Gimkit spreadsheet',
  terms: 'a list of terms and definitions',
  anki: 'cards from Anki',
  brightspace: 'Brightspace’s question file',
  blackboard: 'Blackboard’s question file',
  aiken: 'a quiz in the Aiken format',
  typed: 'a typed quiz',
  markdown: 'a quiz in Markdown',
  word: 'a quiz in a Word document',
  gift: 'Moodle’s GIFT format',
  'moodle-xml': 'Moodle XML',
  'qti-1-2': 'a QTI 1.2 export',
  'qti-2-1': 'a QTI 2 export',
  'qti-3': 'a QTI 3 export',
  h5p: 'an H5P activity',
  json: 'questions in JSON',
  'open-trivia': 'questions from Open Trivia',
});

export const WARNINGS = wording('questionWarnings', {
  toCheck: '{count} {count|one:warning is|other:warnings are} still to be checked.',
  doubted: '{count} {count|one:question has a warning|other:questions have warnings}',
  hint: '{count|one:It comes first, and is|other:They come first, and are} played as shown unless you edit {count|one:it|other:them}.',
  item: 'Check {where}:',
  fine: 'It is fine',
  allFine: 'All are fine',
  accepted: '{count|one:The warning is|other:The warnings are} put away.',
});

export const COLUMNS = wording('columnChooser', {
  open: 'Columns',
  title: 'What does each column hold?',
  unknown: 'It is a table, but not one that is recognised. The choices below are only a guess.',
  again:
    'This is how it was read. Reading it again replaces its questions, except those that you edited.',
  waits: '{file} is a table that is not recognised. Say what its columns hold.',
  picturesWait: '{count} {count|one:picture waits|other:pictures wait} for the table’s questions.',
  othersWait: '{count} more {count|one:table waits|other:tables wait} after this one.',
  firstRows: 'The first rows of {file}',
  width: 'There are {count} columns. Scroll sideways for any that are out of sight.',
  column: 'Column {number}',
  hasHeader: 'The first row names the columns',
  notEnough:
    'Choose a column of questions and one of answers or choices, or else a column of terms and one of definitions.',
  read: 'Read the table',
  readAgain: 'Read it again',
  cancel: 'Cancel',
  cancelled: '{file} was not read.',
  finishFirst: 'First say what the columns of {file} hold and read it, or cancel.',
});

export const ROLE_NAMES = wording<Record<ColumnRole, string>>('columnRoles', {
  ignored: 'Not used',
  question: 'Question',
  answer: 'Right answer',
  wrong: 'Wrong answer',
  option: 'One choice',
  options: 'All the choices',
  explanation: 'Explanation',
  topic: 'Topic',
  level: 'Level',
  seconds: 'Seconds',
  kind: 'Kind of answer',
  form: 'Form of answer',
  variables: 'Variables',
  image: 'Picture',
  alt: 'Picture in words',
  term: 'Term',
  definition: 'Definition',
});
