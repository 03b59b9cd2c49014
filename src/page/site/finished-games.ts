// A game with `autostart` reopens its save even if that is over. That suits a reload, but someone who
// presses Play wants a new game and not their old results.
import { pageName, store, stored, unstore } from '../../ui/browser/storage.js';

const keyOf = ({ localName }: Element) => `site-finished:${pageName()}:${localName}`;

export function noteFinishedGames(): void {
  addEventListener('game-end', ({ target }) => store(keyOf(target as Element), 'yes'));
  addEventListener('game-answer', ({ target }) => unstore(keyOf(target as Element)));
}

export async function restartIfFinished(game: Element): Promise<void> {
  if (!stored(keyOf(game))) return;
  await customElements.whenDefined(game.localName);
  await (game as Element & { start(): Promise<void> }).start();
}
