import { wording } from '../../engine/phrase.js';

/** What is said while a Word file is read. */
export const WORD = wording('wordFiles', {
  noQuestions:
    'No questions were found in the Word file. Number each question, letter its choices, and put a line such as “Answer: B” under them.',
  equation: 'It has an equation that cannot be read. Type it again, more simply or in TeX.',
  drawing:
    'It has a drawing, a chart or an object that cannot be shown. Replace it with a PNG or JPEG picture.',
  symbol: 'It has a character from the font “{font}”, which cannot be shown.',
  rowLeftOut: 'The row that starts “{text}” has a picture or an object in it, and was left out.',
});
