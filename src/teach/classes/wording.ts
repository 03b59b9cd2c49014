import { wording } from '../../engine/phrase.js';

export const WELCOME = wording('teachWelcome', {
  title: 'Games for your lesson',
  playNow: 'A quick game on a built-in topic, with nothing to set up. Pupils join with a code.',
  classes: 'Your classes, week after week',
  noLibrary:
    'Your library keeps your games and questions on this server. It comes with your first class.',
  lead: 'Set games as homework, play them live, and see what to teach again. Nobody needs an account or an e-mail address.',
  steps: [
    { title: 'Make a class', text: 'Paste its list, and print a card for each pupil.' },
    { title: 'Set a game', text: 'Use the built-in questions, or bring your own.' },
    { title: 'Read the reports', text: 'See who has done it, and which questions were missed.' },
  ],
  haveClasses: 'Have you made a class before? Open your secret link on this device.',
  forPupils: 'Pupils: open your class',
});

export const CLASS_LIST = wording('teachClasses', {
  newClass: 'New class',
  nameHint: 'Your pupils will see it.',
  passphrase: 'Passphrase',
  passphraseHint: 'This server needs one to make a class. Its administrator has it.',
  create: 'Create',
  created: 'The class has been made. Now add its pupils.',
  playWith: 'Play with this class',
  none: 'You have no classes.',
  shared: 'Shared with you',
  keptUntil: 'If unused, it is deleted on {day}.',
  goingSoon: 'It will be deleted on {day}, with all its work. Open it to keep it.',
});

export const OWN_LINK = wording('teachLink', {
  title: 'Your secret link',
  about:
    'It opens all your classes on any device. Anyone who has it can see and change them, so keep it as you would a password.',
  remembered: 'This browser remembers it.',
  tabOnly: 'Only this tab remembers it, until it is closed.',
  reminder: 'Keep your secret link.',
  reminderNote:
    'There is no password: the link is your way back to your classes. Do not show it to pupils.',
  haveCopy: 'I have kept it',
  whereToFind: 'Your link is also at the foot of Classes.',
  save: 'Save as a file',
  fileName: 'Chalkplay secret link',
  replace: 'Replace my link',
  replaceSure: 'Replace your link?',
  replaceNote:
    'The old one stops working on every other device, and colleagues lose the classes that you shared with them. Pupils’ cards still work. If someone else has had your link, give your pupils new codes too.',
  replaced: 'Your old link no longer works. Keep the new one.',
  forget: 'Forget this device',
  forgetSure: 'Forget your link on this device?',
  forgetNote:
    'Your classes stay on the server, but your link is then the only way back to them. Copy it or save it first.',
  forgotten: 'Your link has been forgotten here.',
  clash: {
    title: 'This is another teacher’s link',
    about: 'This browser already remembers a teacher, and can remember only one.',
    opened: 'The link that you opened',
    remembered: 'The link that this browser remembers',
    noClasses: 'No classes',
    forTab: 'Open in this tab only',
    forBrowser: 'Remember it instead',
    forBrowserSure: 'Forget the other teacher’s link?',
    forBrowserNote: 'They will need their own copy of it to get back to their classes.',
    neither: 'Stay with this one',
  },
});
