// Tabs of one page share a place to save in. These tell what another tab has done to it.
import { unseal, type Saved } from '../../engine/save.js';
import { hasResult } from '../../ui/results/store.js';
import type { SaveSlot } from './save-slot.js';

function matchIdIn(tag: string, save: string | null): string | undefined {
  try {
    return save ? unseal<Saved<unknown>>(tag, save).stamp?.matchId : undefined;
  } catch {
    return undefined;
  }
}

/** Whether another tab has taken this match up, or finished it, since this tab last saved it. */
export function isOvertaken(slot: SaveSlot, tag: string, matchId: string): boolean {
  return !slot.isOurs && (matchIdIn(tag, slot.peek()) === matchId || hasResult(matchId));
}

/** This tab's own game, if another tab's different game has taken its place in the slot. */
export function displacedSave(slot: SaveSlot, tag: string): string | undefined {
  const { displaced } = slot;
  const matchId = displaced && matchIdIn(tag, displaced);
  const isCurrent = matchId && matchId !== matchIdIn(tag, slot.peek()) && !hasResult(matchId);
  return isCurrent ? displaced : undefined;
}
