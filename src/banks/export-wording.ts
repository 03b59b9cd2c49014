import { wording } from '../engine/phrase.js';

/** What is said about the markup and the questions that other platforms export. */
export const EXPORTS = wording('fileExports', {
  tooMuchMarkup: 'The question file holds too much markup to be read. Split it.',
  tooLong: 'Its text is too long to be shown.',
  embedded: 'It embeds “{text}”, which a game cannot show.',
  linked: 'It links to the file “{text}”, which a game cannot open.',
  lostInFeedback: 'A picture, sound or video in its feedback is left out.',
  pictureInList: 'Its answers are pictures, which a drop-down list cannot show.',
  describedInList: 'A drop-down list cannot show its pictures, so only their text is offered.',
  formulaInList: 'A drop-down list shows its formulas as plain text.',
  passageAdded:
    'It seems to be about the text that comes before it in the file, so that is shown with it.',
  passageLeftOut:
    'It may need the text, picture or video that comes before it in the file, which is not shown with it.',
  noPassage: 'Its passage “{text}” is not in the file.',
  loneWord: 'A gap had only one word to pick, so the words of the other gaps are offered too.',
  cutAtEquals:
    'An “=” inside “{text}” was taken to start another answer. If it is part of the answer, put a backslash before it.',
  keptEquals:
    'The “=” in “{text}” was taken as part of the answer, though Moodle would start another there. Put a backslash before it to be sure.',
  quizBowl:
    'Any answer that holds the phrase is right. It need not be put as a question, as Quiz Bowl wants.',
  slashInAnswer:
    'H5P reads the slash in “{text}” as “or”, so either number is right, and the fraction is not.',
  soundLeftOut: 'Its sound is left out. Check that its words are enough.',
  noQuestionsInH5p: 'This H5P activity holds no questions.',
  unknownBase:
    'The right answer is the position {text}, and the file does not show whether positions count from 0 or from 1. Give the answer’s text or letter.',
  judgedBase:
    'The right answers are positions, and the file does not prove how they count. They were taken to count from {first}. Check a few.',
  textOrPlace: 'The right answer “{text}” could be an option’s place, or the option that reads so.',
  takenAsText:
    'The right answer “{text}” was taken for the option that reads so, and not for a position.',
  noOptions:
    'The right answer “{text}” seems to name an option, but no list of options was found. Call the list “options”.',
  sides: {
    yes_no: { true: 'Yes', false: 'No' },
    agree_disagree: { true: 'Agree', false: 'Disagree' },
    right_wrong: { true: 'Right', false: 'Wrong' },
  },
});
