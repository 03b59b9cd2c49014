import { define } from '../../ui/define.js';
import { TilePuzzleBoard } from './tile-puzzle.js';

define('tile-puzzle', TilePuzzleBoard);

export { TilePuzzleBoard };
export type { GameEventMap } from '../../ui/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'tile-puzzle': TilePuzzleBoard;
  }
}
