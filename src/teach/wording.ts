import { wording } from '../engine/phrase.js';

export const TEACH = wording('teach', {
  cancel: 'Cancel',
  loading: 'Loading…',
  notLoaded: 'This part of the page could not be loaded. Check your connection.',
  reload: 'Reload the page',
  quickGame: 'Quick game',
  classLinks: 'This class',
  tabs: {
    homework: 'Homework',
    live: 'Live game',
    reports: 'Reports',
    pupils: 'Pupils',
    settings: 'Settings',
  },
  waiting: '{count} waiting',
  pupilCount: '{count} {count|one:pupil|other:pupils}',
  className: 'Class name',
  rename: 'Rename',
  noName: 'Type a name.',
  longName: 'A name can have up to {max} characters.',
  lostClass: 'That class is not among yours. It may have been deleted, or no longer be shared.',
  wrongLinkIgnored:
    'The link that you opened does not work. These are the classes that this browser remembers.',
  shareAccepted: 'This class is now among yours.',
  exporting: 'Making the file…',
  exported: 'The file has been handed to the browser.',
  secretLink: {
    copy: 'Copy the link',
    show: 'Show the link',
    hide: 'Hide the link',
    copied: 'Copied.',
    notCopied: 'This browser would not copy it. Show the link, and copy it by hand.',
  },
});
