import './open-question.js';

export { LocalTable } from './local-table.js';
export { displacedSave } from './other-tabs.js';
export { drawPlay, drawGameClock } from './screens.js';
export { Session } from './session.js';
