import { GAME_TAGS } from '../../games/index.js';
import type { AnyGame } from '../game-element.js';

/** What a kit needs of the game that it serves. */
export type KitGame = Element &
  Pick<
    AnyGame,
    | 't'
    | 'definition'
    | 'device'
    | 'lifeCycle'
    | 'errors'
    | 'confirmations'
    | 'revealer'
    | 'pause'
    | 'resume'
  >;

const KITS = 'arduino-device, arduino-simulator';

/** Those that `device` names, in its order, then those nested. One not yet in the page keeps its place. */
function kitsOf(game: KitGame): (Element | null)[] {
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
export function gamesServedBy(kit: Element): KitGame[] {
  const games = (kit.getRootNode() as ParentNode).querySelectorAll<KitGame>(GAME_TAGS.join());
  return [...games].filter(
    (game) => kit.isConnected && game.lifeCycle && kitsOf(game).includes(kit),
  );
}

/** One kit serves the table. Of several, each belongs to the seat with its place in the list. */
export function seatOf(kit: Element, game: KitGame): number | undefined {
  const kits = kitsOf(game);
  return kits.length > 1 ? kits.indexOf(kit) : undefined;
}
