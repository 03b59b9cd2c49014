import type { Escape } from '../../engine/escape/rules.js';
import { readSettings } from '../../engine/escape/settings.js';
import type { Cover } from '../../ui/setup/preview.js';
import { drawPicture } from './art/map.js';

export const cover: Cover<Escape> = {
  draw(options, seed, t) {
    const { map } = readSettings({ ...options, venue: undefined }, seed, t);
    return {
      picture: drawPicture(map, t),
      print: async (root) => (await import('./print/index.js')).printPaperGame(map, root, t),
    };
  },
};
