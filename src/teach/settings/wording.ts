import { wording } from '../../engine/phrase.js';

export const CLASS_SETTINGS = wording('teachSettings', {
  title: 'Name and time zone',
  renamed: 'The class has been renamed.',
  timeZone: 'Time zone',
  timeZoneHint:
    'It is {moment} there. In a new zone, homework that is already set stays due at the same moment.',
  change: 'Change',
  zoneChanged: 'The time zone is now {timeZone}.',
  sharing: {
    title: 'Colleagues',
    about:
      'A colleague’s link gives them this class only. They can do all that you can in it, except share it or delete it.',
    notShared: 'This class is not shared.',
    count: '{count} {count|one:colleague has|other:colleagues have} opened a link to this class.',
    share: 'Share with a colleague',
    shareAgain: 'Make a new link',
    shareAgainSure: 'Make a new link?',
    shareAgainNote: 'The last link stops working. Colleagues who have opened it keep the class.',
    made: 'The link for your colleague is ready.',
    link: 'Your colleague’s link',
    once: 'Send this link to your colleague now, as it cannot be shown again. Anyone who opens it gets the class.',
    stop: 'Stop sharing',
    stopSure: 'Stop sharing this class?',
    stopNote: 'Every colleague loses it, and the link stops working.',
    stopped: 'The class is no longer shared.',
    sharedWithYou: 'A colleague shares this class with you. Only they can share it or delete it.',
    leave: 'Leave this class',
    leaveSure: 'Leave “{name}”?',
    leaveNote: 'Nothing in it is deleted. You will need your colleague’s link to come back.',
    left: 'You have left “{name}”.',
  },
  data: {
    title: 'Your pupils’ data',
    stored:
      'For each pupil, the server stores their name, the ids on your list, their code, any extra time, and their answers and moves, with when they were made.',
    keptUntil:
      'A class that nobody opens for {days} days is deleted, with all of this. For this class, that would be on {day}.',
    export: 'Export the class',
    delete: 'Delete the class',
    deleteSure: 'Delete “{name}” for good?',
    deleteNote:
      'Its pupils, its homework and all their answers are deleted, for you and for any colleague. This cannot be undone, so export it first if you need a record.',
    deleted: '“{name}” has been deleted.',
  },
});
