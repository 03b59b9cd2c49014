import { GAME_TAGS } from '../../engine/titles.js';
import type { AnyGame } from '../game-element.js';

const KITS = 'arduino-device, arduino-simulator';

/** Those that `device` names, in its order, then those nested. One not yet in the page keeps its place. */
function kitsOf(game: AnyGame): (Element | null)[] {
  const root = game.getRootNode() as Document;
  const named = String(game.device ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((id) => root.getElementById(id));
  return [
    ...named,
    ...[...game.querySelectorAll<HTMLElement>(KITS)].filter((kit) => !named.includes(kit)),
  ];
}

/** Looked up afresh each time, as either may be added, moved or renamed. */
export function gamesServedBy(kit: Element): AnyGame[] {
  const games = (kit.getRootNode() as ParentNode).querySelectorAll<AnyGame>(GAME_TAGS.join());
  return [...games].filter((game) => kit.isConnected && game.lobby && kitsOf(game).includes(kit));
}

/** One kit serves the table. Of several, each belongs to the seat with its place in the list. */
export function seatOf(kit: Element, game: AnyGame): number | undefined {
  const kits = kitsOf(game);
  return kits.length > 1 ? kits.indexOf(kit) : undefined;
}
