import { wording } from '../../engine/phrase.js';

export const COURSE = wording('coursePage', {
  tabsLabel: 'This activity',
  tabs: { reports: 'Reports', grades: 'Grades', pupils: 'Pupils', edit: 'Edit' },
  pick: 'Pick a game',
  troubled: '{count} not sent',
  over: 'This page has expired',
});

/** What the screens that are shared with `/teach` say differently in a course. */
export const IN_COURSE = wording('inCourse', {
  id: 'ID {id}',
  platformId: 'Platform ID',
  left: 'Left the course',
  live: 'Played live',
  noDueTime: 'No due time',
  noPupils:
    'The reports will appear here once the class list has been read, or a pupil has opened an activity.',
  goToPupils: 'See the class list',
  noWork: 'No activity was open then.',
  gradebook:
    'A graded activity sends its grades by itself, as the Grades tab shows. This file is for your own records, and has names and the platform’s ids.',
  made: '“{title}” is among your games, to pick when you add an activity. It has {count} {count|one:question|other:questions}.',
  delete: 'Delete their data',
  deleteSure: 'Delete the data of {name} for good?',
  deleteNote:
    'Their answers and scores in all this course’s activities are deleted. Grades that are already in the gradebook stay there. If they are still in the course, they come back to this list with no work.',
  deleted: 'The data of {name} has been deleted.',
});

export const COURSE_LIVE = wording('courseLive', {
  wayIn:
    'Pupils join by opening this same activity in the course, while you keep this screen open.',
  graded:
    'A pupil’s score here becomes their grade, unless they have a better one. It uses up none of their attempts.',
  ungraded: 'The game goes into its reports, and uses up none of their attempts.',
  opening: 'Opening the live game…',
  start: 'Open a new live game',
  stillOpen: 'This activity has a live game open',
  stillOpenNote:
    'Go back to it, or open a new one with the activity’s latest game. Either way, the results so far are kept.',
  resume: 'Go back to it',
  elsewhere: 'The class is playing “{title}” live',
  elsewhereNote:
    'A course plays one live game at a time. To end that one, open its activity, press “Play live” and go back to the game.',
  edited: 'The activity has been edited since this live game was opened.',
});

export const GRADES = wording('courseGrades', {
  title: 'Grades for the gradebook',
  about:
    'A grade is the score of the finished attempt that counts, or of a live game if that is better. It is sent by itself when it changes.',
  grade: 'Grade',
  state: 'In the gradebook',
  states: { sent: 'Sent', waiting: 'Waiting', refused: 'Refused' },
  counts: {
    sent: '{count} sent',
    waiting: '{count} waiting',
    refused: '{count} refused',
  },
  noGrade: 'No finished attempt',
  nextTry: 'Next try: {when}.',
  tryingSoon: 'It will be tried again in a moment.',
  untilResent: 'It is tried again when it changes, or when you press “Send again”.',
  resend: 'Send again',
  resending: 'The grades that were not sent are being tried again.',
  none: 'No grades yet',
  noneNote: 'A pupil’s grade is sent to the gradebook as soon as they finish an attempt.',
  ungraded: 'This activity is not graded',
  ungradedNote:
    'Nothing is sent to the gradebook. Scores are in the Reports, and you can turn grading on under Edit.',
});

export const ROSTER = wording('courseRoster', {
  refresh: 'Refresh',
  reading: 'Reading the class list from the platform…',
  read: 'Read from the platform: {when}.',
  unread: 'The class list has not been read yet.',
  failed: 'The class list could not be read.',
  notOffered:
    'The platform gives no class list, so each pupil appears here when they first open an activity.',
  names:
    'Where the platform withholds names, pupils are numbered. Tell them apart by their ID, and rename them under Options.',
  export: 'Export the course’s data',
});
