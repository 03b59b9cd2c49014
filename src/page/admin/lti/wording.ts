import { wording } from '../../../engine/phrase.js';

export const ADMIN_LTI = wording('adminLti', {
  title: 'Learning platforms (LTI)',
  about:
    'Register a platform such as Moodle or Canvas once. Its teachers can then put games inside their courses, with pupils’ names and grades.',
  off: 'LTI is off. To turn it on, start the server with --public-url and the https:// address at which your platform and your pupils reach it.',
  noClasses:
    'LTI is off, as it needs SQLite or PostgreSQL. To turn it on, start the server with one of those, and with --public-url and its https:// address.',
  backup:
    'It also holds the LTI signing key. Whoever has it can change grades and read class lists on your platforms.',
  copy: 'Copy',
  invitation: {
    make: 'Make a registration address',
    label: 'Registration address',
    hint: 'It works once, within a day. Whoever has it can register a platform here.',
    inMoodle: 'In Moodle',
    moodle:
      'Open Site administration › Plugins › Activity modules › External tool › Manage tools. Paste it, and press Add LTI Advantage. Then activate the tool, and in its settings show it in the activity chooser.',
    inCanvas: 'In Canvas',
    canvas:
      'Open Admin › Developer Keys › + Developer Key › LTI Registration, and paste it. Then turn the key on, and add the app to your account by its client ID.',
  },
  byHand: {
    title: 'Register a platform by hand',
    give: '1. Give the platform these',
    take: '2. Enter the platform’s values',
    launchUrl: {
      label: 'Launch URL',
      hint: 'It is the tool URL, the redirect URI and the deep linking URL.',
    },
    loginUrl: { label: 'Login URL', hint: 'The platform may call it the initiation URL.' },
    keysUrl: { label: 'Public keyset URL', hint: 'The platform may call it the JWKS URL.' },
    custom: {
      label: 'Custom parameters',
      hint: 'They let a copied course find the latest version of each activity.',
    },
    canvasUrl: {
      label: 'For Canvas: JSON URL',
      hint: 'In Canvas, make an LTI Key from this address or from the JSON. It needs nothing else.',
    },
    canvasJson: { label: 'For Canvas: JSON' },
  },
  fields: {
    name: { label: 'Name', hint: 'What this page is to call it.' },
    issuer: { label: 'Issuer', hint: 'Moodle calls it the platform ID.' },
    clientId: { label: 'Client ID', hint: 'In Canvas it is the number of the developer key.' },
    deploymentId: { label: 'Deployment ID', hint: 'If it is empty, the first launch gives it.' },
    authUrl: { label: 'Authentication request URL', hint: 'Where the platform signs people in.' },
    tokenUrl: { label: 'Access token URL', hint: 'Where this server signs in to send grades.' },
    keysUrl: { label: 'Platform’s keyset URL', hint: 'Where the platform publishes its keys.' },
    audience: {
      label: 'Token audience (optional)',
      hint: 'Only if the platform gives one, as Brightspace does.',
    },
    hosts: {
      label: 'Other hosts (optional)',
      hint: 'Where its grades and class lists are, if not with its tokens or keys. One a line, such as https://school.instructure.com.',
    },
  },
  form: {
    fillCanvas: 'Fill in for hosted Canvas',
    canvasHint:
      'Then add the client ID, and put your school’s own Canvas address under Other hosts.',
    fixed: 'It cannot be changed, as the platform is known by it.',
    add: 'Add the platform',
    added: 'The platform has been added.',
    listed:
      'A platform with this issuer, client ID and deployment ID is already listed. Change it there.',
    save: 'Save the changes',
  },
  platforms: {
    title: 'Platforms',
    none: 'No platform is registered yet.',
    arrived: 'New in the list:',
    noDeployment: 'Not known until the first launch',
    hosts: 'Confirmed hosts',
    courses: 'Courses',
    unsent: 'Grades not yet sent',
    waiting:
      'This deployment is new, and its launches are refused. Allow it only if you know who added it on the platform.',
    allow: 'Allow this deployment',
    allowed: 'The deployment is allowed.',
    wanted:
      'The platform has asked this server to call this host. Grades or class lists wait until you confirm that it is the platform’s own.',
    confirm: 'Confirm this host',
    confirmed: 'The host is confirmed.',
    change: 'Change',
    changed: 'The changes have been saved.',
    remove: 'Remove',
    sure: 'Remove this platform?',
    noCourses: 'It has no courses here, so no pupil’s work is deleted.',
    losesCourses:
      'Its activities stop working, and all the work of {count} {count|one:course|other:courses} is deleted from this server for good.',
    losesGrades: '{count} {count|one:grade|other:grades} will never be sent.',
    losesLibraries: 'Its teachers lose the games that they keep only in their accounts there.',
    removeNow: 'Remove the platform',
    removed: 'Removed:',
  },
  keys: {
    title: 'Signing key',
    about:
      'Platforms know this server by its key. A new key is published at once and signs after {hours} hours, so replacing it stops nothing.',
    published: 'Published keys',
    signing: 'Signing since {time}',
    next: 'Signs from {time}',
    old: 'No longer signs',
    replace: 'Replace the key',
    replaced: 'The new key is published, and signs in {hours} hours.',
    underWay: 'A new key is already published, and is waiting to sign.',
    urgent: 'Replace a leaked key',
    sure: 'Replace the key at once?',
    sureNote:
      'Do this if a backup has leaked. The old key is withdrawn now. A platform that has kept a copy of it may refuse this server until it fetches the keys again.',
    replaceNow: 'Replace it at once',
    replacedNow: 'The new key is signing, and the old one is withdrawn.',
  },
});
