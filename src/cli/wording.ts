import { GAME_TAGS } from '../games/names.js';

/** The command speaks only English, so these are plain texts and not phrases. */
export const CLI = {
  usage: `Usage:
  chalkplay check FILE [--json] [--samples N]
      Reads a question file, and lists what can be played, what is skipped, and
      what is in doubt. A question with variables is dealt once, or N times.
      The exit status is 0 if any question is playable.

  chalkplay topics [--json] [--samples N]
      Lists the built-in topics and their families, with N questions of each.

  chalkplay pack TAG --format html|scorm12|scorm2004 --out FILE
                 [--questions FILE] [--set NAME=VALUE]...
      Packages ${GAME_TAGS.slice(0, -1).join(', ')} or ${GAME_TAGS.at(-1)}. --set gives one of the
      game's attributes, its title, or for SCORM its pass-mark, attempt, max-games
      or extra-time.

  chalkplay serve [--port N] [--host H] [--data DIR | --database URL]
                  [--redis URL] [--origin URL]... [--keep-hours N] [--trust-proxy]
                  [--public-url URL]
      Serves classes, live rooms, the builder and the library, to this computer
      alone unless --host says otherwise. Data is kept in SQLite under --data, or
      in PostgreSQL with --database. CHALKPLAY_ADMIN_KEY turns on /admin.
      --public-url is the address by which others reach it, and turns on LTI.`,
  packed: 'Wrote {out} ({size} KB).',
  packedOwn: 'Wrote {out} ({size} KB), with {count} of your questions.',
  noPicture: 'Left out “{prompt}”: its picture “{picture}” could not be had.',
  notInFolder: 'Its picture “{picture}” is not in the file’s folder.',
  nonePlayable: '{path}: None of the questions can be played.',
  onlyGraded: 'The setting “{name}” is for a gradebook, so it needs --format scorm12 or scorm2004.',
  useQuestions: 'A package fetches nothing. Give its questions with --questions FILE.',
  sameFile: '--out names the question file, which would be lost.',
  question: '{number}. [{kind}] {prompt} => {answers}',
  badSamples: '--samples takes a whole number from 1 to {max}.',
  tooManySamples: 'That would list over {max} questions. Ask for fewer samples.',
  topic: '{name}: {title}, ages {from} to {to}',
  family: '  {name} ({level}): {title}',
  skipped: 'Skipped {where}: {reason}',
  warning: 'Warning, {where}: {reason}',
  firstRows: 'The table begins:',
  summary: 'Format: {format}. {read} read, {skipped} skipped.',
  warnings: '{count} {count|one:warning|other:warnings}.',
  fileErrors: {
    ENOENT: 'There is no such file.',
    EISDIR: 'This is a folder, not a file.',
    EACCES: 'The file may not be used.',
  } as Record<string, string>,
};

export const SERVE = {
  ready: 'Chalkplay is at {url}/ (Ctrl+C stops it).',
  classes: 'Teachers’ classes are at {url}/teach',
  lti: 'LTI is on. Learning platforms are registered at {url}/admin',
  loopback: 'Only this computer can reach it. For pupils’ devices, add --host 0.0.0.0',
  outside: 'Other devices can join at {address}/join',
  kept: 'Rooms are kept for {hours} hours, in {where}',
  portInUse: 'Port {port} is in use. Choose another with --port.',
  oneStore: 'Rooms are kept in one place: give --data or {other}, not both.',
  anOrigin: 'a site’s address, such as https://lms.example.org',
  aPublicUrl: 'an HTTPS address such as https://games.example.org, or an HTTP one on this computer',
  aDatabase: 'an address such as postgres://user:password@127.0.0.1/chalkplay',
  aRedis: 'an address such as redis://127.0.0.1:6379',
};

export const DOWNLOAD = {
  usage: `Starts Chalkplay, and opens it in the browser. No flag is needed.

  --port N          The port to listen on. By default, 8000 or the next free one.
  --host ADDRESS    The address to listen on, such as 0.0.0.0 for every network.
                    Without it, the page asks whether pupils’ devices may join.
  --data DIR        The folder for classes. By default, .chalkplay in your home folder.

It also takes the flags for a school’s server, which “Running a server” in the manual
describes: --database, --redis, --origin, --keep-hours, --trust-proxy and --public-url.`,
  asking:
    'Only this computer can reach it, until you let pupils join from the page in your browser.',
  busyPort: 'Another program is using port {port}, so Chalkplay took the next free one.',
  alreadyRunning: 'Chalkplay is already running, at {url}/',
  openByHand: 'No browser could be opened. Open this link, which works once: {link}',
};
