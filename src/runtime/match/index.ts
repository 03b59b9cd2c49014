// What every game needs to play a match. The game loader imports this along with a game's board.
export { LocalMatch } from './local-match.js';
export { displacedSave } from '../saving/other-tabs.js';
export { drawPlay, drawGameClock } from '../screens/play.js';
export { Session } from './session.js';
