/** These are for whoever runs the server, so they are not translated. */
export const SERVER = {
  unusable: 'Chalkplay cannot keep its data in {where}: {reason}',
  noDriver:
    'SQLite’s driver for this kind of computer is missing. Install Chalkplay again with its optional packages (npm install --include=optional), or keep the data in PostgreSQL with --database.',
  inUse:
    'Another Chalkplay server is using that folder. Stop it, give this one its own with --data, or use --database for both.',
  olderRunning:
    'Another Chalkplay server is using {where}. Stop it, so that its rooms can be moved.',
  newerDatabase: 'The database was made by a newer version of Chalkplay.',
  newer: 'This room was made by a newer version of Chalkplay.',
  damaged:
    'The log of room {code} is damaged after entry {count}. The room goes on from there, and the log is kept as {path}',
  codeTaken: 'Another room has its code.',
  otherCopy: 'It has been taken in before, and one of the two copies has been played on since.',
  leftInFolder: '{path} was left where it is, and will be tried again at the next start: {reason}',
  leftInRedis: 'Room {code} was left in Redis, and will be tried again at the next start: {reason}',
  disagrees:
    'In room {code}, {count} stored {count|one:entry|other:entries} came out differently when played again by this version. No mark has been changed.',
  noRedis: 'Redis could not be reached: {reason}',
  onlyRooms:
    'With --redis and no --database, this server has rooms only: no classes, and no backup.',
  redisUnused:
    'With --database, rooms are moved from Redis to PostgreSQL, and Redis is not used again.',
  carelessRedis: 'Warning: this Redis can lose marks if it stops. Give it {settings}.',
  unknownRedis:
    'Warning: this Redis would not show its settings. It can lose marks if it stops, unless it has {settings}.',
  carelessPostgres:
    'Warning: this PostgreSQL can lose marks if it stops. Turn on “fsync” and “synchronous_commit”.',
  shortAdminKey:
    'Warning: /admin is off, as CHALKPLAY_ADMIN_KEY has fewer than {least} characters.',
  noBackup: 'The backup could not be written to {path}: {reason}',
  notFound: 'Not found',
};
