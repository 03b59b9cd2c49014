import type { GameTypes } from './game.js';
import type { Standing } from './standings.js';

/** What the players' devices add, to make whole views of what they are sent. */
export interface Prediction<T extends GameTypes> {
  /** Puts back what a view left out because the one before had it. */
  complete?(view: T['view'], before: T['view'], happenings: T['happening'][]): T['view'];
  /** Says what an action will do, where that is certain and worth showing at once. */
  predict?(
    view: T['view'],
    action: T['action'],
  ): { view: T['view']; actions: T['action'][]; happening: T['happening'] } | undefined;
  /** Works the standings out, where a server leaves them to the device. */
  standingsOf?(view: T['view']): Standing[];
  /** Whether a happening need not be acted out, as it was predicted or is a rival's small move. */
  isRoutine?(happening: T['happening'], seat: number): boolean;
}
