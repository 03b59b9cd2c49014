import { wording } from '../../engine/phrase.js';

/** The static site's own pages. `npm run release` writes these into them, in each language. */
export const SITE = wording('site', {
  title: 'Chalkplay: classroom board games',
  headline: 'Board games where every move is earned by a right answer',
  lead: 'Nobody waits for a turn. Use the {count} built-in maths topics, or your own questions in any subject.',
  play: 'Play now',
  playNote: 'Free, with no account and no tracking.',
  playGame: 'Play',
  loading: 'Loading…',
  loadFailed: 'The game could not be loaded. Check the connection, then reload the page.',
  teachers: {
    title: 'For teachers',
    builder: {
      title: 'Make your own game',
      about:
        'Tick some topics, or drop in your own questions. You get a link to send, or a file for your gradebook. There is no code to write.',
      action: 'Open the builder',
      keep: 'Keep the builder as one file',
    },
    download: {
      title: 'Play with the whole class',
      about:
        'The download runs on your laptop. Unzip it and double-click, and pupils join from their own devices on the same network.',
      action: 'Download for {system}',
      missing:
        'This site has no download to give. Ask whoever looks after your school’s computers to make one.',
      howToMake: 'How to make the download',
      howToUse: 'How to use the download',
      tried: 'Only the Linux download has been tried.',
    },
    guide: {
      title: 'Learn your way around',
      about:
        'The guide has pictures and no code. It covers the games, your own questions, homework and marks.',
      action: 'Read the guide',
    },
  },
  developers: {
    title: 'For web developers',
    about:
      'Each game is a Web Component, and tells your page the scores as DOM events. Paste this into any page.',
    copy: 'Copy the snippet',
    copied: 'Copied.',
    copyByHand: 'Copy the selected text.',
    storybook: 'Open Storybook',
    manual: 'The developers’ manual',
  },
  server: {
    title: 'For whoever runs a server',
    about:
      'The games need no server. A school can run one to keep classes, homework and reports, and to connect Moodle or another platform by LTI.',
    action: 'Run a server',
    data: 'What it stores about pupils',
  },
  footer: 'Chalkplay is free software. It has not yet been tried with a real class.',
  licence: 'Licence',
  libraries: 'Libraries’ licences',
});
