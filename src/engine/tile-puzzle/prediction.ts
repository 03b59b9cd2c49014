import type { Prediction } from '../prediction.js';
import { GAP, isSolved, slideAll } from './board.js';
import type { TilePuzzle } from './rules.js';
import { slidesOpen } from './sliding.js';
import { positionOf } from './state.js';

export const prediction: Prediction<TilePuzzle> = {
  predict(view, action) {
    if (action.type !== 'slide' && action.type !== 'push') return undefined;
    const { deal, attempts } = view;
    const player = action.player!;
    const count = action.type === 'push' ? action.tiles : 1;
    const attempt = attempts[player]!;
    const tiles = [...attempt.tiles!];
    slideAll(tiles, deal.board.indexOf(GAP), action.gap.repeat(count));
    const moved = { ...attempt, tiles, moveCount: attempt.moveCount! + count };
    const others = (['undo', 'give-up'] as const).map((type) => ({ type, player }));
    return {
      view: { ...view, attempts: attempts.map((each) => (each === attempt ? moved : each)) },
      actions: isSolved(positionOf(deal, tiles))
        ? []
        : [...slidesOpen(deal, tiles, player), ...others],
      happening: { type: 'slide', player, gap: action.gap, tiles: count, undo: false },
    };
  },
  isRoutine: (happening, seat) =>
    happening.type === 'slide' && (happening.player !== seat || !happening.undo),
};
