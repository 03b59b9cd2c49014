import { wording } from '../../engine/phrase.js';

export const REPORT = wording('fileReport', {
  missing: 'The question file “{url}” was not found. Check its address, and that it was uploaded.',
  signIn:
    'The address “{url}” gave a web page, probably to sign in, and not the question file. Put the file where it opens without signing in.',
  failed: 'The question file “{url}” could not be fetched: the server answered {status}.',
  blocked:
    'The browser blocked the question file “{url}”, which is on another site or could not be reached. Put it on the same site as this page, or have that site allow it (CORS).',
  unreachable:
    'The question file “{url}” could not be fetched. Check the connection, then reload the page.',
  fromDisk:
    'A page opened from a disk cannot fetch “{url}”. Put the questions in a script element inside the game.',
  summary: '{read} {read|one:question|other:questions} read, {skipped} skipped',
  counted: '{summary} ({count} different questions in all)',
  countless: '{summary} (over {count} different questions in all)',
  notKept:
    'This browser cannot remember that file. After a reload, the game would ask its built-in questions.',
  keptDamaged: 'The question file that this browser remembered is damaged. Choose it again.',
  none: 'None of the questions can be played.',
  item: '{where}: {reason}',
  more: 'And {count} more.',
});

export const WARNINGS = wording('fileWarnings', {
  summary: '{summary}, {count} {count|one:warning|other:warnings}',
  item: 'Check {where}: {reason}',
});
