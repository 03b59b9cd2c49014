import { wording } from '../../engine/phrase.js';

export const CLASS_PUPILS = wording('teachPupils', {
  none: 'No pupils yet',
  noneNote: 'Paste your class list, or let pupils ask to join. Then print their cards.',
  options: 'Options',
  optionsFor: 'Options for {name}',
  name: 'Name',
  renamed: 'The name is now {name}.',
  timeSaved: 'Saved.',
  showCode: 'Show their code',
  hideCode: 'Hide their code',
  printAll: 'Print cards',
  printOne: 'Print their card',
  resetOne: 'Reset their code',
  resetOneSure: 'Give {name} a new code?',
  resetOneNote: 'Their card stops working, on every device. Their work is kept.',
  resetOneDone: '{name} has a new code. Print their card again.',
  resetAll: 'Reset all codes',
  resetAllSure: 'Give every pupil a new code?',
  resetAllNote: 'All their cards stop working, on every device. Their work is kept.',
  resetAllDone: 'Every pupil has a new code. Print the cards again.',
  export: 'Export their data',
  delete: 'Delete pupil',
  deleteSure: 'Delete {name} for good?',
  deleteNote: 'All their answers and scores are deleted too. This cannot be undone.',
  deleted: '{name} has been deleted.',
  sameAs: 'The same pupil as',
  choose: 'Choose a pupil',
  merge: 'Merge',
  mergeSure: 'Merge {other} into {kept}?',
  mergeNote:
    '{kept} keeps their name and code, and gets all the work of {other}, who leaves the list and whose code stops working. This cannot be undone.',
  merged: '{other} has been merged into {kept}.',
});

export const ADDING_PUPILS = wording('teachAdding', {
  title: 'Add pupils',
  field: {
    label: 'Paste your class list',
    hint: 'One pupil to a line, or your gradebook’s own export. Only names and ids are sent.',
  },
  reading: 'How the list was read',
  keepColumn: 'Keep the column “{column}”, such as {example}',
  headings: 'Taken for headings: {lines}',
  leftOut: 'Left out, with no name that can be used: {lines}',
  repeated:
    'On the list twice: {lines}. Each line becomes a pupil, so delete one, or add an initial.',
  add: 'Add {count} {count|one:pupil|other:pupils}',
  added: '{count} {count|one:pupil has|other:pupils have} been added.',
  known: '{count} {count|one:was|other:were} already in the class.',
  one: 'Or add one pupil',
  addOne: 'Add',
  addedOne: '{name} has been added.',
  knownOne: '{name} is already in the class. For another pupil of that name, add an initial.',
});

export const JOINING_CLASS = wording('teachJoining', {
  title: 'The class’s link',
  about: 'Pupils open it, and type the code on their card. It shows no names.',
  qr: 'QR code of the class’s link',
  copy: 'Copy the class’s link',
  project: 'Show on the board',
  close: 'Close',
  goTo: 'Go to',
  classCode: 'Class code',
  takesRequests: 'Let pupils ask to join',
  requestsHint: 'They type their name, and wait for you to approve them.',
  requestsOn: 'Pupils can now ask to join.',
  requestsOff: 'Pupils can no longer ask to join.',
  waiting: 'Asking to join',
  approve: 'Approve',
  approveAll: 'Approve all',
  approved: '{count} {count|one:pupil has|other:pupils have} been approved.',
  hasNamesake: 'The class already has a pupil of this name.',
  namesakesLeft:
    '{count} still {count|one:waits|other:wait}, as the class already has a pupil of that name.',
  turnDown: 'Turn down',
  turnDownSure: 'Turn down {name}?',
  turnDownAll: 'Turn down all',
  turnDownAllSure: 'Turn down {count} requests?',
  turnedDown: '{count} {count|one:request has|other:requests have} been turned down.',
  isListed: 'Already on the list',
  listedAs: 'On the list as',
  listedSure: 'Is this {kept}?',
  listedNote:
    'Whoever asked as “{other}” gets the place and the work of {kept}, whose old card stops working. Check with the pupil first.',
});

export const PUPIL_CARDS = wording('teachCards', {
  scan: 'Scan this, or go to',
  ownCode: 'Your personal code',
  noAddress:
    'Cards need an address that pupils can reach. Connect to your pupils’ network, press “Let pupils join”, and then print the cards.',
  holdAddress:
    'Cards hold this computer’s address, so print them while it is on your pupils’ network.',
  secret: 'Keep this card to yourself.',
  qr: 'QR code that opens the class as {name}',
});
