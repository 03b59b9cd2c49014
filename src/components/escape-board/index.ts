import { define } from '../../ui/define.js';
import { EscapeBoard } from './escape-board.js';

define('escape-board', EscapeBoard);

export { EscapeBoard };
export type { GameEventMap } from '../../ui/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'escape-board': EscapeBoard;
  }
}
