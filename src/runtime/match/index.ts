import '../../ui/play/open-question.js';

export { LocalMatch } from './local-match.js';
export { displacedSave } from './other-tabs.js';
export { drawPlay, drawGameClock } from './screens.js';
export { Session } from './session.js';
