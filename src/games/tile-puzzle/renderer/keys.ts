import type { Way } from '../../../engine/tile-puzzle/board.js';
import type { TilePuzzleAction } from '../../../engine/tile-puzzle/state.js';

/**
 * These are the keys for the left and right of the keyboard. A key names the way that a tile goes,
 * so the gap goes the other way. Letters go by position, which suits any layout.
 */
const HANDS: Record<string, Way | 'undo'>[] = [
  { KeyW: 'D', KeyA: 'R', KeyS: 'U', KeyD: 'L', KeyQ: 'undo', KeyZ: 'undo' },
  { ArrowUp: 'D', ArrowLeft: 'R', ArrowDown: 'U', ArrowRight: 'L', Backspace: 'undo' },
];

/** `players` are the seats of the left and right hands; someone alone has both. */
export function actionFor(event: KeyboardEvent, players: number[]): TilePuzzleAction | undefined {
  const isUndoShortcut = (event.ctrlKey || event.metaKey) && event.key === 'z';
  if (isUndoShortcut) return { type: 'undo', player: players[0] };
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  for (const [hand, keys] of HANDS.entries()) {
    const meaning = keys[event.code] ?? keys[event.key];
    const player = players[hand] ?? players[0];
    if (meaning === 'undo') return { type: 'undo', player };
    if (meaning) return { type: 'slide', gap: meaning, player };
  }
  return undefined;
}
