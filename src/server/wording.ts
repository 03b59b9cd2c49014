/** These are for whoever runs the server, so they are not translated. */
export const SERVER = {
  inUse:
    'Another Chalkplay server is using the folder {folder}. Give this one its own with --data, or use --redis for both.',
  damaged:
    'The log of room {code} is damaged after entry {count}. The room goes on from there, and a copy is beside it.',
  newer: 'This room was made by a newer version of Chalkplay.',
  noRedis: 'Redis could not be reached: {reason}',
  notFound: 'Not found',
};
