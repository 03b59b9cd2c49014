import { wording } from '../../engine/phrase.js';

export const WINNERS = wording('winners', {
  title: 'Winners board',
  empty: 'No game has finished here yet. Results will appear as they do.',
  playingNow: '{game}: playing now',
  export: 'Export CSV',
  exportFailed: 'The export could not be loaded. Check the connection, then reload the page.',
  fileName: 'chalkplay-results.csv',
  clear: 'Clear results',
  confirm:
    'Delete {count} {count|one:result|other:results}{scores||, and the high scores,} from this browser?',
  delete: 'Delete',
  keep: 'Keep',
  columns: ['Ended', 'Game', 'Match', 'Ending', 'Rank', 'Name', 'Points', 'Score %'],
  endings: { won: 'won', time: 'time', quit: 'quit' },
  seconds: 'Seconds',
  right: 'Right',
  asked: 'Asked',
  topicColumn: '{topic}: {count}',
});
