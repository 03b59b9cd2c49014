import { given } from '../../engine/settings.js';
import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import type { Scene } from '../../ui/scene.js';

/** Whether the page gives the same deal to the next game too. */
export const repeatsDeal = ({ pageOptions }: Scene<TilePuzzle>) =>
  !!pageOptions.daily || ['deal', 'seed'].some((name) => given(pageOptions, name) !== undefined);
