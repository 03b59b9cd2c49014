// The other boards of a call learn that the game is over only from the winner's last line.
import type { EscapeView } from '../../../engine/escape/view.js';
import type { EscapeScene } from '../scene.js';

/** The matches whose last line has been copied on this page. */
const copied = new Set<string>();

export function noteLastLineCopied(matchId: string): void {
  copied.add(matchId);
}

export function winnerOf({ log }: EscapeView): number | undefined {
  const last = log.at(-1);
  return last?.type === 'escape' ? last.player : undefined;
}

/** Whether this board has a winning line that has yet to be copied for the chat. */
export function owesLastLine({ next, seat, matchId }: EscapeScene): boolean {
  const winner = next.call ? winnerOf(next) : undefined;
  return winner !== undefined && (seat ?? winner) === winner && !copied.has(matchId);
}
