import { wording } from '../../engine/phrase.js';

export const DASHBOARD = wording('dashboard', {
  title: 'Quick game',
  openStep: 'Invite your pupils',
  open: 'Get a room code',
  opening: 'Opening the game…',
  nextStep: 'Give it to your pupils',
  useForClass: 'Use this game',
  sameCode:
    'The code, the teams and the results so far are kept. Pupils’ screens change by themselves.',
  privacy:
    'Pupils need no account. The server keeps their nicknames and results, for a limited time.',
  project: 'Projector',
  back: 'Dashboard',
  deletedAt: 'The server deletes this game, and its results, on {when}.',
  yours: 'Your secret link, and other games',
  secret: 'Your link opens this dashboard on any device. Keep it from pupils.',
  link: 'Your secret link',
  copyLink: 'Copy your link',
  another: 'Set up another game',
  anotherSure: 'Only your secret link will open this game again. Have you copied it?',
  delete: 'Delete this game',
  deleteSure: 'Delete the game and its results for good?',
  deleted: 'The game and its results have been deleted.',
});

/** For the live room of a lasting class. */
export const OF_CLASS = wording('dashboardOfClass', {
  empty: 'Pupils appear here as they press “Join the game” on their own page.',
  emptyActivity: 'Pupils appear here as they open this activity in the course.',
  onPupilsTab: 'Names and extra time are set on the Pupils tab.',
  inReports: 'Each game’s results are kept in the class’s Reports, where you can export them.',
  close: 'Close this live game',
  closeSure: 'Close it for every pupil? The results so far are kept.',
  closed: 'The live game is closed. Its results are in the class’s Reports.',
  removeSure: 'Remove {name} from this live game? They cannot rejoin it, but stay in the class.',
  removeCountSure:
    'Remove {count} {count|one:pupil|other:pupils} from this live game? They cannot rejoin it, but stay in the class.',
});

export const HAND_OVER = wording('classHandOver', {
  hint: 'Is a pupil on a new device, and told that their name is taken? Let them join under any name, then press their old name here to hand the seat over.',
  label: 'Hand this seat to a new device',
  choose: 'Choose the name that it joined under',
  nobodyElse: 'To hand this seat to a new device, let the pupil join on it under any name.',
  action: 'Hand over',
  sure: 'Give the seat of {name} to the device that joined as {newcomer}? The old device is put out, and the name {newcomer} goes.',
  hasPlayed: 'Anything played as {newcomer} is lost.',
  done: 'The new device now has the seat of {name}.',
});

export const SIZES = wording('classSizes', {
  label: 'How they play',
  table: 'At tables of {count}',
});

export const CONTROLS = wording('classControls', {
  nobody: 'Nobody has joined yet.',
  joined: '{count} {count|one:pupil has|other:pupils have} joined.',
  playing: 'Playing: {done} of {of} finished.',
  paused: 'Paused. Every clock has stopped.',
  sprinting: 'The sprint is on.',
  ready: 'The next game is ready, for {count} {count|one:pupil|other:pupils}.',
  concerns: 'May need you: {names}.',
  nextTopic: 'Another topic',
  nextGame: 'Another game or other questions',
  hideNames: 'On the projector, name only the top five',
  over: 'Everyone has finished.',
  overButLate:
    'Every table has finished, and {late} {late|one:pupil has|other:pupils have} yet to play.',
  heldUp: 'Holding up a table: {names}.',
  results: 'Go to the results',
  againSure: 'Start a new game for everyone? This game’s results are kept.',
  againLate:
    'The {late|one:pupil who is|other:pupils who are} still waiting will join it, and have no score for this one.',
  endShort:
    '{count} {count|one:pupil has|other:pupils have} had fewer than {least} {least|one:question|other:questions}, and will still be scored out of {least}.',
  start: 'Start the game',
  again: 'Play again',
  dealing: 'Dealing…',
  startLate: 'Start {late} waiting',
  pause: 'Pause all',
  resume: 'Resume all',
  end: 'End all',
  endSure: 'End every game now? The scores so far will stand.',
  cancel: 'Cancel',
  lock: 'Let nobody else join',
});

export const TABLES = wording('classTables', {
  title: 'Tables',
  next: 'Tables for the next game',
  entrants: 'Pupils',
  empty: 'Pupils appear here as they join. Press a name to rename, move or remove them.',
  table: 'Table {number}',
  newTable: 'A new table',
  late: 'Waiting to start',
  finished: 'finished',
  replaced: 'computer',
  turn: 'to play',
  holdingUp: 'holding up',
  idle: 'idle',
  concerns: { stuck: 'stuck', guessing: 'guessing' },
  progress: 'Progress of {name}',
  size: 'Seating',
  shuffle: 'Shuffle',
  name: 'Name',
  rename: 'Rename',
  moveTo: 'Move to',
  remove: 'Remove',
  removeSure: 'Remove {name}, and their results?',
  removeSeveral: 'Remove several',
  removeHint:
    'Pupils are listed in the order that they joined. To stop them joining again, first tick “Let nobody else join”.',
  tickAway: 'Tick those who are away',
  tickAll: 'Tick everyone',
  tickAfter: 'Tick all after the last ticked',
  removeCount: 'Remove {count}',
  removeCountSure: 'Remove {count} {count|one:pupil|other:pupils}, and their results?',
});

export const LEADERS = wording('classLeaders', {
  title: 'Leaderboard',
  resultsOf: 'Results of',
  game: 'Game {number}',
  columns: ['Rank', 'Player', 'Result'],
  answers: '{right} of {asked} right',
  raced: '{points} points · {figures}',
  steps: '{stepsLeft} to go',
  sliding: '{moves} {moves|one:move|other:moves}, {inPlace} in place',
  solved: '{moves} {moves|one:move|other:moves}, {time}',
  missed: 'Topics most missed',
  missedOf: '{missed} of {asked} missed',
});

export const TEAM_WORDING = wording('classTeams', {
  title: 'Teams',
  none: 'No teams',
  count: '{count} teams, at random',
  shuffle: 'Shuffle the teams',
  team: 'Team',
  byMean: 'Teams, by mean points',
});

export const MISSED = wording('classMissed', {
  now: 'Being missed now',
  most: 'Questions most missed',
  goOver: 'Go over them on the projector',
  goOverHere: 'Go over the most missed',
  readAnswers: 'Read {count} wrong {count|one:answer|other:answers}',
  example: 'One example: each pupil has their own numbers',
  toExample: 'They were given to this example.',
  tickNote: 'Now that you have read them, the ticked ones go on the projector, with no names.',
  times: '{count} {count|one:time|other:times}',
  numbered: 'Most missed: {number} of {of}',
  showAnswer: 'Show the answer',
  weSaid: 'Our wrong answers',
  previous: 'Previous',
  next: 'Next question',
  finish: 'Back to the podium',
});

export const PROJECTOR = wording('classProjector', {
  leaders: 'The leaders',
  podium: 'The podium',
  points: '{points} points',
  total: 'Together, {right} right {right|one:answer|other:answers}!',
});

export const LIST = wording('classList', {
  results: 'Results',
  export: 'Export results (CSV)',
  exportGrades: 'Export for the gradebook (CSV)',
  resultsFile: 'results',
  gradesFile: 'grades',
  title: 'Class list, for your gradebook',
  field: {
    label: 'Paste names and ids',
    hint: 'Best is your gradebook’s own export, with its header row. It stays in this browser.',
    placeholder: 'Name, ID',
  },
  name: 'Name',
  id: 'ID',
  email: 'Email',
  noIds: 'No ids were found. Each line needs a name and an id, a username or an email address.',
  rounded:
    'A spreadsheet has rounded the id {id}. Paste the gradebook’s export as text, or format that column as text.',
  skipped: 'Left out, as they have no id: {names}.',
  tooLong: 'A class list can have up to {pupils} pupils.',
  matched: '{count} on the list. Every player is matched; check them below.',
  unmatched: '{count} on the list, and {unknown} still to match. Say who they are below.',
  settled: '{count} on the list. Check the matches below.',
  suggestion: 'This is {name}',
  suggestionTaken: 'This is {name}, instead of “{nickname}”',
  abandoned: 'did not stay to the end',
  usePrevious: 'Use the last list',
  previous: 'It has {count} {count|one:pupil|other:pupils}: {names}',
  unsaved: 'This browser could not keep the list, so it will be gone after a reload.',
  noGrades:
    'No player who is matched to the class list has a score yet, so there is nothing to export.',
  ungraded:
    '{count} on the list {count|one:has|other:have} no score here, so the file leaves their grades as they are.',
  blanks:
    'These missed a game, and have a blank in its column: {names}. Importing a blank erases any grade that is already there.',
  notFinal: 'Some are still playing, so their scores may change.',
  nobody: 'Not matched',
  leftOut: 'These are not matched to the class list, so the file has no grade for them: {names}.',
});

export const COLUMNS = wording('classColumns', {
  nickname: 'Nickname',
  score: 'Score %',
  ofGame: 'Game {number}: {column}',
  place: ['Rank', 'Table', 'Points'],
  figures: {
    right: 'Right',
    asked: 'Asked',
    stepsLeft: 'Steps left',
    moves: 'Moves',
    seconds: 'Seconds',
    inPlace: 'In place',
  } as Record<string, string>,
});
