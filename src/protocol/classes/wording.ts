import { wording } from '../../engine/phrase.js';

/** Why a call was refused. A game never needs these, so they are apart from a room's. */
export const CLASS_REFUSALS = wording('classRefusals', {
  noClasses: 'This server keeps only live rooms. Classes need SQLite or PostgreSQL.',
  wrongLink:
    'This teacher’s link does not work. It may have been replaced. Use the latest link, or ask the server’s administrator for a new one.',
  wrongShare: 'This link no longer shares a class. Ask your colleague for a new one.',
  wrongCode: 'That code does not open this class. Check it against your card, or ask your teacher.',
  wrongPassphrase: 'That is not this server’s passphrase. Its administrator has it.',
  noClass: 'There is no such class here. It may have been deleted, or the link may be cut short.',
  notOwner: 'Only the teacher who made the class can do that.',
  isOwner: 'You made this class, so you cannot leave it. You can delete it.',
  noPupil: 'That pupil is no longer in the class.',
  noAssignment: 'That homework is not there. It may have been deleted.',
  noQuestion: 'Nobody in the class has answered that question.',
  builtInKey: 'A built-in question’s key cannot be changed, but an answer to it can be accepted.',
  otherKind: 'The corrected question must be answered in the same way as the old one.',
  noSet: 'That question set has been deleted.',
  noTeacher: 'That teacher is no longer on this server.',
  setInUse: 'The game “{title}” asks from this set. Change or delete that game first.',
  savedElsewhere: 'It has been changed or deleted in another tab, or on another device.',
  noRequests: 'This class is not taking new pupils. Ask your teacher for your card.',
  notApproved: 'Your teacher has not added you to the class yet.',
  badTimeZone: '“{timeZone}” is not a time zone that this server knows.',
  skippedTime: 'There is no {time} on that day, as the clocks go forward. Choose another time.',
  dueTooSoon: 'The due time must come after the opening time.',
  noAttemptsLeft: 'You have used all your attempts at this homework.',
  liveUnderWay: 'The class is playing a live game. End it first.',
  shortPassphrase: 'The passphrase needs at least {least} characters.',
  manyClasses: 'A teacher can have {max} classes. Delete one that you no longer need.',
  manyColleagues: 'A class can be shared with {max} colleagues.',
  manyPupils: 'A class can have {max} pupils.',
  manyWaiting: 'Too many pupils are waiting to be added. Tell your teacher.',
  manyAssignments: 'A class can have {max} assignments. Export and delete some old ones.',
  manySaved:
    'A teacher can keep {max} games, and as many question sets, of {megabytes} MB in all. Delete some first.',
  manyCorrections: 'A class can have {max} corrections.',
});
