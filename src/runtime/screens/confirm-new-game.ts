import type { GameTypes } from '../../engine/game.js';
import { BEFORE_PLAY } from '../../ui/setup/screen-wording.js';
import type { ScreenContext } from './screen-context.js';

/** Calls `proceed`, unless that would lose a saved game which the players choose to keep. */
export async function confirmNewGame<T extends GameTypes>(
  { host, lifeCycle, saves, confirmations }: ScreenContext<T>,
  proceed: () => void,
): Promise<void> {
  // Another tab may have saved a game since this one opened without the rules.
  if (!saves.canRead && saves.hasSave) await lifeCycle.loadRest();
  const unfinished = saves.findUnfinished();
  if (!unfinished) return proceed();
  confirmations.ask({
    ...host.t(BEFORE_PLAY.discarding),
    proceed() {
      saves.discard(unfinished);
      proceed();
    },
  });
}
