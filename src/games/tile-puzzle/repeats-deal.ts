import { given } from '../../engine/settings.js';
import type { PuzzleScene } from './scene.js';

/** Whether the page gives the same deal to the next game too. */
export const repeatsDeal = ({ pageOptions }: PuzzleScene) =>
  !!pageOptions.daily || ['deal', 'seed'].some((name) => given(pageOptions, name) !== undefined);
