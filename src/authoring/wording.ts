import { wording } from '../engine/phrase.js';

export const DESIGNER = wording('designer', {
  pick: 'Pick a game',
  open: 'Open a game that you made',
  startAgain: 'Start again',
  cleared: 'The settings and questions are cleared.',
  options: 'Set its options',
  moreOptions: 'More options',
  title: { label: 'Title', placeholder: 'For example, Rivers revision' },
  questions: 'Choose the questions',
  undo: 'Undo',
  twice: 'The same question, with the same answer, is there already.',
  unsaved: 'This browser is not keeping your work, so a reload would lose it.',
  setAside: 'Some earlier work could not be opened. It has been set aside, not deleted.',
  skippedLeftOut:
    '{count} skipped {count|one:question is|other:questions are} left out of the game.',
  nothingPlayable:
    'None of your questions can be played yet. Fix them, or remove them to go on without them.',
});

export const PRESETS = wording('presets', {
  legend: 'What is it for?',
  practice: {
    title: 'Practice',
    note: 'A sprint: everyone answers all the time. Questions follow each pupil, and the grade is progress to a goal.',
  },
  check: {
    title: 'Check',
    note: 'A sprint in which everyone gets the same mix of questions. The grade is accuracy.',
  },
  classic: { title: 'Classic', note: 'The board game itself, with few questions or none.' },
  needsGoal:
    'Questions that follow the pupil keep everyone near four right in five, so accuracy is no fair mark. Set a goal to grade by.',
});

/** The dashboard says this too, but its translation key is among the builder's. */
export const BUILDER = wording('builder', {
  leftOut: '{count} {count|one:question is|other:questions are} left out, for want of a picture.',
});

export const DRAFTS = wording('drafts', {
  others: 'Other drafts in this browser ({count})',
  copied:
    'Another tab has had this draft open, so your changes here are kept as a separate draft. Step 1 lists the other.',
  questions: '{count} {count|one:question|other:questions}',
  open: 'Open',
  delete: 'Delete',
  deleted: 'The draft “{title}” is deleted.',
});

export const IMPORTING = wording('intake', {
  pasted: 'Pasted text',
  opened: 'Opened “{title}”.',
  read: '{file}: {read} {read|one:question|other:questions} read, {skipped} skipped.',
  same: '{count} {count|one:was|other:were} here already.',
  updated: '{count} {count|one:was|other:were} updated.',
  kept: '{count} {count|one:differs|other:differ} here, and {count|one:stays|other:stay} as you have {count|one:it|other:them}. To take the new version, remove a question and add it again.',
  alike:
    '{count} {count|one:differs|other:differ} from an earlier question only in pictures or choices. Both versions are kept.',
  fetching: 'Waiting for pictures from the web…',
  clearPaste: 'Correct the pasted text, or delete it.',
  picture: 'Added the picture {file}.',
  pictures: 'Added {count} pictures.',
  moreRead: 'Other files read: {count}.',
  moreTroubles: 'Other files that could not be used: {count}.',
  strayPicture: 'No question names this picture. To use it, edit a question and add it there.',
});

export const QUESTIONS = wording('questionList', {
  builtIn: 'Built-in maths',
  kinds: '{count} of {of} kinds, with samples',
  mixed: 'Half the questions will be built-in, and half your own.',
  answer: 'Answer:',
  own: 'Your own',
  drop: 'Drop a question file anywhere on this form.',
  formats:
    'A spreadsheet (xlsx, ods or CSV), a quiz typed in Word, plain text or Markdown, or an export from Moodle, Canvas, Blackboard, Brightspace, H5P, Kahoot, Quizlet, Anki and others.',
  choose: 'Choose a file',
  add: 'Write a question',
  paste: {
    label: 'Or paste questions',
    placeholder: 'Question, Answer, Wrong 1\nThe longest river?, Nile, Amazon',
  },
  read: 'Read the pasted questions',
  skipped: '{count} skipped',
  kept: '{count} {count|one:question|other:questions} ready',
  lacking: ', {count} waiting for a picture',
  search: 'Find a question',
  found: '{count} found',
  showMore: 'Show more ({count} left)',
  edit: 'Edit',
  fix: 'Fix',
  remove: 'Remove',
  removed: 'The question is removed.',
  removeAll: 'Remove all',
  removedAll: 'All your questions are removed.',
  removeSkipped: 'Remove all skipped',
  removedSkipped: 'The skipped questions are removed.',
  noPicture: 'It is left out until you give its picture, “{picture}”.',
  givePicture: 'Choose the picture',
});

export const EDITOR = wording('questionEditor', {
  title: 'Edit the question',
  prompt: 'Question',
  promptHint: 'For several gaps, put ___ at each. For typeset maths, use TeX, as in \\(x^2\\).',
  isHtml: 'This question has formatting, so its texts are shown as HTML.',
  answers: 'Answers',
  gap: 'Answers for gap {number}',
  answer: 'Answer {number}',
  right: 'Right',
  remove: 'Remove answer {number}',
  add: 'Add an answer',
  answersHint: 'With wrong answers, pupils choose. With only right ones, they type any of them.',
  unplaced: 'The file also has: {texts}',
  noGap: 'The question has no gap for these answers. Put ___ in it, or remove them.',
  removeList: 'Remove these answers',
  deletedGaps: 'Left out with a deleted gap: {texts}. Put ___ back to keep them.',
  addPicture: 'Add a picture',
  changePicture: 'Change the picture',
  removePicture: 'Remove the picture',
  alt: { label: 'What the picture shows', hint: 'For pupils who cannot see it.' },
  explanation: { label: 'Explanation', placeholder: 'Shown after the answer' },
  topic: { label: 'Topic' },
  level: { label: 'Level' },
  anyLevel: 'Any',
  seconds: { label: 'Seconds', placeholder: 'Usual' },
  refused: 'This question cannot be played yet.',
  keep: 'Save question',
  cancel: 'Cancel',
});

export const LEVEL_NAMES = wording('levels', {
  basic: 'Easy',
  middling: 'Medium',
  hardest: 'Hard',
});
