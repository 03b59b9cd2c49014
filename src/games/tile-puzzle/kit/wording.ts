import { wording } from '../../../engine/phrase.js';

export const TILE_KIT = wording('tileKit', {
  count: 'Moves {moves} {time}',
  pause: 'Red: pause',
  turn: "{name}'s turn",
  finished: 'Finished',
  spare: '{moves} mv',
});
