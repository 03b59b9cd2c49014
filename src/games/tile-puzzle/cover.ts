import { isSprint } from '../../engine/pace.js';
import { SIDES } from '../../engine/tile-puzzle/read-deal.js';
import type { TilePuzzle } from '../../engine/tile-puzzle/rules.js';
import { readSettings } from '../../engine/tile-puzzle/settings.js';
import { drawBest } from '../../ui/high-scores/best.js';
import type { Cover } from '../../ui/setup/preview.js';
import { drawCover } from './art/tiles.js';

export const cover: Cover<TilePuzzle> = {
  draw(options, seed, t) {
    const { difficulty } = readSettings(options, seed, t);
    return {
      picture: drawCover(SIDES[difficulty]),
      note: (people) => (isSprint(options) ? null : drawBest({ difficulty, people }, t)),
    };
  },
};
