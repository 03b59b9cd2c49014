// The entry of dist/chalkplay.classic.js. It exports nothing, so it needs no global name.
import '../components/arduino-device/index.js';
import '../components/arduino-simulator/index.js';
import '../components/lms-reporter/index.js';
import '../components/winners-board/index.js';
import { GAME_TAGS } from '../games/names.js';
import './generated/game-elements.js';
import { fillPlaceholder } from './placeholder.js';
import { watchPage } from './watch.js';

const TAGS = [...GAME_TAGS, 'arduino-device', 'arduino-simulator', 'lms-reporter', 'winners-board'];

watchPage((element) => {
  const named = element.getAttribute('data-chalkplay')?.trim().toLowerCase();
  if (named !== undefined) void fillPlaceholder(element, TAGS.includes(named) ? named : undefined);
});
