import { wording } from '../../../engine/language.js';

export const TILE_KIT = wording('tileKit', {
  count: 'Moves {moves} {time}',
  pause: 'Red: pause',
  turn: "{name}'s turn",
  finished: 'Finished',
});
