import { wording } from '../engine/phrase.js';

/** Why a whole file cannot be read. */
export const REFUSALS = wording('fileRefusals', {
  tooLarge:
    'The question file is over {megabytes} MB, or is once unzipped. Split it, or shrink its pictures.',
  tooMany: 'The question file holds more than {questions} questions. Split it.',
  tooIntricate: 'The question file has too many choices or other parts to be read. Split it.',
  tooDeep: 'The markup is nested more than {depth} deep.',
  empty: 'The question file is empty.',
  webPage: 'This is a web page, not a question file.',
  oldExcel:
    'This is an old or password-protected Office file. Save it as .xlsx or .docx, with no password.',
  binary:
    'This is not a kind of question file that can be read. Copy its text and paste that, or save it as a Word file or a spreadsheet.',
  notAPicture: 'This is not a PNG, JPEG, GIF, WebP or SVG picture.',
  badZip: 'The zip file is damaged or cut short.',
  nothingInZip:
    'The zip file holds no spreadsheet or Word document, and no H5P, QTI or Moodle questions.',
  otherXml: 'This XML is neither Moodle’s nor QTI.',
  badJson: 'The file starts like JSON, but is not valid: {reason}.',
  noList: 'The JSON needs a list of questions, each with its answer or its options.',
  noHeader:
    'No questions were found. A typed quiz needs numbered questions with their answers; a spreadsheet, a header row with “Question” and “Answer”; and a term list, the same separator in each line.',
});

/** Why one question is skipped, or a field of it is left out. */
export const SKIPS = wording('fileSkips', {
  noPrompt: 'It has no question text.',
  noAnswer: 'It has no right answer.',
  unsupported: 'Its kind, “{kind}”, cannot be marked in a game.',
  notAQuestion: 'It is text with no answer.',
  header: 'It looks like a header row.',
  oneChoice: 'It has only one choice.',
  sameChoice: '“{text}” is both a right and a wrong choice.',
  tooLong: 'It has more than {max} characters.',
  tooMany: 'It has more than {max} choices or gaps.',
  notANumber: '“{text}” is not a number.',
  twoNumbers: '“{text}” could be two different numbers. Leave out the comma, or use a point.',
  unreadable: '“{text}” cannot be read as the kind “{kind}”.',
  badKey: 'The right answer “{text}” is not one of the choices.',
  eitherKey:
    'The right answer “{text}” could mean choice number {text}, “{positional}”, or the choice that reads “{text}”. Use columns for the right and wrong answers instead.',
  date: '“{text}” looks like a fraction that a spreadsheet turned into a date. Format the cell as text, and type it again.',
  cellError: 'A cell shows the error {text}. Format it as text, and type it again.',
  extraCells: 'It has more cells than the header, so a comma or a quote is out of place.',
  badLevel: 'The level “{text}” is not 1, 2 or 3, or easy, medium or hard.',
  badSeconds: 'The time “{text}” is not from 1 to 3600 seconds.',
  noPicture: 'Its picture “{text}” is not in the file.',
  noBank: 'It draws from a question bank that is not in the file. Export the whole course.',
  media: 'It needs sound or video.',
  unclosed: 'It is cut short, or something in it is not closed.',
  lostGap: 'A gap has no place in the question’s text.',
  noSeparator: 'It is not a term and a definition with “{separator}” between.',
  noOthers: 'There are no other definitions to offer as choices.',
  badField: '“{field}” should be {wanted}.',
  badPlacing: 'Its points must be different, and whole numbers from −6 to 6.',
  /** No reader gives this reason. It stays because a page's own translation may name it. */
  fromZero:
    'The file’s right answers seem to count the choices from 0. Count from 1, or use letters.',
  fault: 'Chalkplay failed while reading it. Please report this, with the question.',
  malformed: 'It is not laid out as its format requires.',
});

/** Why a question that is played may not be as its author meant. */
export const DOUBTS = wording('fileDoubts', {
  readAs: '{doubt} It is read as {text}.',
  rewrittenDate:
    '“{text}” looks like a date that a spreadsheet rewrote. Check it, and write it in full.',
  twoDates:
    '“{text}” could be two different dates, so it must be typed just so. Write its month as a word.',
  untypable:
    'A pupil cannot type the answer “{text}”. Write it in plain notation, or add wrong choices.',
  unknownForm:
    'The form “{text}” is not any, simplest, fraction, decimal, expanded, factorised or standard, so it is left out.',
  unsuitedForm: 'The form “{text}” does not suit this kind of answer, so it is left out.',
  notInForm: 'Its own answer is not in the form “{text}”.',
  gapInFormula:
    'A gap is inside a formula, which then cannot be typeset. Close the formula before the gap, and open another after it.',
  strayTex: '“{text}” will be shown as it is written. Put a formula between \\( and \\).',
  brokenTex: 'The formula “{text}” cannot be typeset, and will be shown as it is written.',
});

export const PLACES = wording('filePlaces', {
  file: 'the whole file',
  line: 'line {number}',
  row: 'row {number}',
  question: 'question {number}',
  within: '{file}, {place}',
});

export const WORDS = wording('fileWords', {
  tab: 'a tab',
  true: 'True',
  false: 'False',
  topic: 'General',
  or: ' or ',
  textOrNumber: 'text or a number',
  kinds: {
    essay: 'essay',
    calculated: 'calculated',
    pattern: 'regular expression',
    manyChoices: 'several choices in one gap',
    manyQuestions: 'several questions in one item',
  },
  range: '{answer} ({least} to {most})',
});
