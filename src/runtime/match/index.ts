import '../../ui/play/open-question.js';

export { LocalMatch } from './local-match.js';
export { displacedSave } from '../saving/other-tabs.js';
export { drawPlay, drawGameClock } from '../screens/play.js';
export { Session } from './session.js';
