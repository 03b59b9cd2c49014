import type { EndReason } from '../../../engine/game.js';
import { fill } from '../../../engine/phrase.js';
import type { Standing } from '../../../engine/standings.js';
import { WORDING } from '../wording.js';

/** How a match ended, in a line. Someone at a table of their own may yet be behind their class. */
export function outcomeOf([first, second]: Standing[], reason: EndReason): string {
  const why = WORDING.endings[reason] ?? '';
  if (!first || (!second && reason !== 'won')) return why;
  if (!second) return fill(WORDING.finished, { name: first.name });
  const template = reason === 'quit' ? WORDING.leads : WORDING.wins;
  const who = second.rank === first.rank ? WORDING.tie : fill(template, { name: first.name });
  return `${why} ${who}`.trim();
}
