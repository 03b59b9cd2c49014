import { wording } from '../../engine/phrase.js';

/** What is said while a typed quiz is read. */
export const TYPED = wording('typedQuizzes', {
  tooLong: 'The quiz is too long to read. Split it.',
  countsDiffer:
    'The list of answers does not pair off with the questions: it has {answers}, for {questions}. Number them alike.',
  spareAnswer:
    'The list of answers has a number {number}, but no question has. Check that they line up.',
  disagree: 'The letter and the words of the answer “{text}” do not agree.',
  letterTaken:
    'The words of the answer “{text}” are not its choice’s, so only its letter was used.',
  numberOrText: 'The answer “{text}” could be one choice’s number, or another’s text.',
  twoKeys: 'Its right answer is given in two ways, which do not agree.',
  styleTaken: 'What is bold, underlined or coloured was taken for its right answer.',
  noChoices: 'Its answer “{text}” names a choice, but no choices were found.',
  tooLongToType:
    'Its answer is too long for a pupil to type exactly. Shorten it, or add wrong choices.',
  longToType: 'Its answer is long for a pupil to type exactly. Shorten it, or add wrong choices.',
  remarkLeftOut: 'Its answer was taken to be “{text}”, and the rest to be an explanation.',
  answerRunsOn:
    'Only the first line of its answer is to be typed. The rest was taken for an explanation.',
  pictureAnswer: 'Its answer is a picture, which a pupil cannot type.',
  ordering:
    'Its answer “{text}” puts the choices in order, and does not pick from them. Put “Type: ORD” above it, and its choices in the right order.',
  answersGuessed:
    'What follows each question mark was taken for the answer. To be sure, put “Answer:” before each.',
  explanationLeftOut: 'Its explanation has something that cannot be shown, and was left out.',
  shapeless:
    'It is not clear where it starts and ends. Number the questions, letter any choices, and leave a blank line after each answer.',
  typedWhole:
    'All of “{text}” must be typed. If these are separate answers, put “ | ” between them.',
  unclearStart: 'Its first paragraph may not be its own. Number the questions.',
  noPassage: 'It speaks of a passage or a table that was not found with it.',
  noPicture: 'It speaks of a picture that was not found with it.',
  passageGuessed: 'The picture, table or code just above it was taken to be part of it.',
  passageShared:
    'The text “{text}” is shown with each question under it. To choose which, write “Questions 1 to 3 refer to this text” above it.',
  textLeftOut:
    'The text “{text}” was left out. If questions need it, write “Questions 1 to 3 refer to this text” above it.',
  explanationsGuessed:
    'Text between questions, such as this, was taken to explain the answer above it. If it is a passage, write “Questions 1 to 3 refer to this text” above it.',
  blockLeftOut: 'A picture, a table or some code is in no question, and was left out.',
  strayQuestion: 'The line “{text}” has no number, choices or answer, and was left out.',
});
