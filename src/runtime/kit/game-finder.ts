import { GAME_TAGS } from '../../games/names.js';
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

/**
 * Lists the kits that `device` names, in its order, and then those nested in the game. A named kit
 * that is not in the page yet keeps its place, as a null.
 */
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

/** They are looked up afresh each time, as a game or a kit may be added, moved or renamed. */
export function gamesServedBy(kit: Element): KitGame[] {
  const games = (kit.getRootNode() as ParentNode).querySelectorAll<KitGame>(GAME_TAGS.join());
  return [...games].filter(
    (game) => kit.isConnected && game.lifeCycle && kitsOf(game).includes(kit),
  );
}

/** A lone kit is shared by all the players. Of several, each belongs to the seat with its place in the list. */
export function seatOf(kit: Element, game: KitGame): number | undefined {
  const kits = kitsOf(game);
  return kits.length > 1 ? kits.indexOf(kit) : undefined;
}
