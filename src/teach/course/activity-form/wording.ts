import { wording } from '../../../engine/phrase.js';

export const ACTIVITY_FORM = wording('activityForm', {
  topics: 'Built-in topics',
  everyTopic: 'Mixes the three graph topics',
  games: 'Your games',
  noGames: 'To ask your own questions, make a game. You can bring in a spreadsheet or a quiz.',
  search: 'Find a game',
  editPicked: 'Edit the picked game',
  pickFirst: 'Pick a topic or a game.',
  needsTitle: 'Give the activity a title.',
  options: 'Options',
  hasDue: 'Set a due time',
  noDue: 'No due time',
  zone: 'Times are in the course’s time zone, {zone}.',
  grades: 'Grades',
  liveCounts: 'A live game counts instead if its score is better.',
  sendGrades: 'Send grades to the gradebook',
  graded: 'Grades go to the gradebook',
  ungraded: 'No grades are sent',
  add: 'Add to course',
  returning: 'Going back to your course…',
  use: 'Use this game',
  isReady: 'The activity is ready for your pupils.',
  ownGame: 'This activity’s game',
  ownQuestions: '{count} {count|one:question|other:questions} of its own',
  editGame: 'Edit game',
  swap: 'Use a different game',
  keep: 'Keep the present game',
  marksStay:
    'When the game changes, attempts that are under way finish with the old one. Marks already earned stay.',
  replaceSure:
    'Replace the game? This activity’s own copy of its {count|one:question|other:questions} goes for good, with any edits made here.',
  replace: 'Replace the game',
  unsaved: 'Your changes are not saved yet.',
  nothingToSave: 'There are no changes to save.',
  isSaved: 'The activity is saved.',
  setUpElsewhere:
    'This activity has just been given a game in another tab, or by another teacher. Your own pick is under Edit, and is not saved yet.',
  changedElsewhere:
    'This activity has just been changed in another tab, or by another teacher. Your changes are still here. Check them, and save again.',
});

export const ACTIVITY_EDITOR = wording('activityEditor', {
  heading: 'Edit this activity’s game',
  save: 'Save to the activity',
  ownCopy: 'Only this activity changes. Your library stays as it is.',
  corrected: 'A key that was corrected under Reports stays so. Undo a correction there.',
  changedElsewhere:
    'This activity has been changed since you began to edit its game. Your changes are still here. Saving them replaces the game that it has now.',
  replace: 'Replace it with mine',
});

export const LIBRARY_LINK = wording('libraryLink', {
  offer: 'Use my library from Chalkplay’s own page',
  label: 'Your secret link',
  hint: 'It is at the foot of Classes on that page. You paste it only once. Games that you have made here move to that library.',
  use: 'Use this library',
  notALink: 'Paste the whole of your secret link. It has “#teacher=” in it.',
  isLinked: 'You are using your library from Chalkplay’s own page.',
});
