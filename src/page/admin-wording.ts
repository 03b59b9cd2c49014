import { wording } from '../engine/phrase.js';

export const ADMIN = wording('admin', {
  title: 'Chalkplay server',
  key: 'Administrator’s key',
  keyHint: 'It is the value of CHALKPLAY_ADMIN_KEY. This page forgets it when it is closed.',
  open: 'Open',
  ready: 'Moves are being kept.',
  notReady: 'Moves cannot be kept just now, and the clocks are stopped. The server’s log says why.',
  load: 'Load',
  loadNote: 'This is one process’s, over the last few seconds.',
  devices: 'Devices connected',
  roomsInUse: 'Rooms in use',
  moves: 'Moves a second',
  processor: 'Use of one processor core',
  delay: 'Longest delay',
  memory: 'Memory',
  processes: 'Processes running',
  storage: 'Storage',
  noStorage: 'The database cannot be reached.',
  kind: 'Kept in',
  rooms: 'Rooms',
  size: 'Size',
  free: 'Free on the disk',
  backup: 'Backup',
  backupNote:
    'A backup can be taken while classes play. It holds pupils’ nicknames and answers, so keep it safe.',
  download: 'Download a backup',
  copying: 'Making the backup…',
  downloaded: 'The backup has been handed to the browser, as {name}.',
  restore:
    'To restore one, put it in an empty folder as chalkplay.db, and start the server with --data and that folder.',
});
