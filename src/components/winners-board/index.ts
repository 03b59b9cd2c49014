import { define } from '../../ui/define.js';
import { WinnersBoard } from './winners-board.js';

define('winners-board', WinnersBoard);

export { WinnersBoard };
export type { GameEventMap } from '../../ui/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'winners-board': WinnersBoard;
  }
}
