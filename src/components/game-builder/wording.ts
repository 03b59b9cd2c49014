import { wording } from '../../engine/phrase.js';

export const BUILDER = wording('builder', {
  title: 'Make a game',
  preview: 'Try it',
  excerpt:
    'To stay quick, the preview has the first {count} of your {of} questions. Your game has them all.',
  restart: 'Restart',
  share: 'Put it in your course',
  destination: 'Where is it going?',
  onServer: {
    play: 'Play it now',
    keep: 'Add it to my library',
    notPassed: 'This browser could not pass the game on. Download it, and drop that file there.',
  },
  lti: {
    title: 'Recommended: a Chalkplay activity (LTI)',
    about:
      'This server can put a game inside your course, with pupils’ names and grades. You can edit it there, and play it live.',
    steps: [
      'Download this game, with the button below.',
      'In your course, add a Chalkplay activity. If there is none, ask your administrator to register this server.',
      'There, press “Make a new game”, and drop the file on the form.',
    ],
    action: 'Download it for the activity',
  },
  route: 'As what?',
  then: 'What to do with it',
  notYet: 'The game is not ready yet.',
  stillOpen: 'A question is still open above. Save it before you copy this.',
  making: 'Making the file…',
  fileName: 'game',
  saved: 'Downloaded {name} ({size} KB). To change it later, drop that file on this page.',
  copyPage: 'Copy the HTML',
  copiedPage: 'The whole page is copied.',
  notCopied:
    'The browser would not copy it. Download the file, open it in a text editor, and copy it from there.',
  host: {
    label: 'Address of the folder with Chalkplay’s files',
    hint: 'Someone at your school puts the files on a web server once, and every game can then use them.',
    placeholder: 'https://example.org/chalkplay/',
  },
  ownHost: {
    route: 'No grades, and nothing to upload. The game loads from this site.',
    inUse: 'This site’s address is filled in for you. You do not need to change it.',
    replaced: 'To use this site’s own address again, empty this box.',
    onlyHere:
      'This address works only on this computer, so pupils cannot open it. Give them the game as a file instead.',
    onlyNearby:
      'This address works only on this network, so pupils cannot open it at home. For homework, give them the game as a file instead.',
  },
  getHosted: 'Download the files to host',
  hostedName: 'chalkplay-files.zip',
  keepCopy: 'Download a copy to edit later',
  longLink:
    'This link has {length} characters, and some sites cut links at 2,000. Try it after pasting.',
  practice:
    'The game runs wholly in the pupil’s browser, where a determined pupil can find the answers. It suits practice, not exams.',
});

export const PLATFORMS = wording('builderPlatforms', {
  moodle: 'Moodle',
  canvas: 'Canvas',
  blackboard: 'Blackboard or Brightspace',
  edx: 'Open edX',
  sites: 'Google Sites',
  wordpress: 'WordPress',
  own: 'My own site',
});

const GRADED = 'Scores go to the gradebook, and pupils can resume on any computer.';
const HOSTED = 'No grades. Chalkplay’s files must be on a web server.';

export const ROUTES = wording('builderRoutes', {
  scorm12: { name: 'SCORM 1.2 package', note: GRADED, action: 'Download the SCORM zip' },
  scorm2004: { name: 'SCORM 2004 package', note: GRADED, action: 'Download the SCORM zip' },
  html: {
    name: 'One HTML file',
    note: 'No grades. It holds everything, and plays offline too.',
    action: 'Download the HTML file',
  },
  snippet: { name: 'A snippet in the page', note: HOSTED, action: 'Copy the snippet' },
  frame: { name: 'A frame in the page', note: HOSTED, action: 'Copy the frame' },
  link: { name: 'A link', note: HOSTED, action: 'Copy the link' },
});
