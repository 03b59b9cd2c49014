import {
  beside,
  countInPlace,
  GAP,
  opposite,
  placeOf,
  sideOf,
  WAYS,
  type Deal,
  type Way,
} from '../../../engine/tile-puzzle/board.js';
import { positionOf, type TilePuzzleHappening } from '../../../engine/tile-puzzle/state.js';
import type { TilePuzzleView } from '../../../engine/tile-puzzle/view.js';
import type { Translator } from '../../../engine/translator.js';
import type { Beat } from '../../../ui/scene.js';
import { NARRATION, SCREEN } from './wording.js';

/** A solved board stays on show for this long. */
const CHEER_MS = 1400;

/** Names the tile that lies that way from the gap. */
export const tileBesideGap = ({ board }: Deal, way: Way, t: Translator) =>
  t(SCREEN.tiles[board[beside(board.indexOf(GAP), way, sideOf(board))]!]!);

export const describeHint = (position: Deal, gap: Way, t: Translator) =>
  t(NARRATION.hint, { tile: tileBesideGap(position, gap, t), way: WAYS.indexOf(gap) });

export const describeProgress = (position: Deal, t: Translator) =>
  t(SCREEN.inPlace, { count: countInPlace(position), of: position.target.length });

function describePosition(position: Deal, t: Translator): string {
  const [row, column] = placeOf(position.board.indexOf(GAP), sideOf(position.board));
  return `${t(NARRATION.gap, { row: row + 1, column: column + 1 })} ${describeProgress(position, t)}`;
}

function beatsOf(happening: TilePuzzleHappening, view: TilePuzzleView, t: Translator): Beat[] {
  if (happening.type === 'par') return [];
  const { name, computer, tiles } = view.attempts[happening.player]!;
  const position = tiles && positionOf(view.deal, tiles);
  switch (happening.type) {
    case 'slide': {
      if (computer || !position) return [];
      const { gap, tiles: count } = happening;
      const values = {
        tile: tileBesideGap(position, opposite(gap), t),
        way: WAYS.indexOf(gap),
        count,
      };
      const who = view.inPlay.length > 1 ? `${name}: ` : '';
      const slid = t(count > 1 ? NARRATION.pushed : NARRATION.slid, values);
      return [{ words: `${who}${slid} ${describePosition(position, t)}`, sound: 'glide' }];
    }
    case 'hint':
      return [{ words: describeHint(position!, happening.gap, t), sound: 'question' }];
    case 'start':
      return [{ words: `${t(NARRATION.start)} ${position ? describePosition(position, t) : ''}` }];
    case 'solved': {
      const words = t(NARRATION.solved, { name });
      // The tune is for people. The bell tells one who is still sliding that the computer is done.
      if (computer) return [{ words, sound: view.inPlay.length ? 'bell' : undefined }];
      // A rival who is still sliding is not kept waiting.
      const ms = view.inPlay.length && !view.inTurn ? 0 : CHEER_MS;
      return [{ words, sound: 'victory', ms }];
    }
    default: {
      const sound = happening.type === 'timed-out' && !computer ? 'bell' : undefined;
      return [{ words: t(NARRATION[happening.type], { name }), sound }];
    }
  }
}

export function beats(
  happenings: TilePuzzleHappening[],
  view: TilePuzzleView,
  t: Translator,
): Beat[] {
  const [player] = view.inPlay;
  if (happenings.length || player === undefined)
    return happenings.flatMap((each) => beatsOf(each, view, t));
  return beatsOf({ type: view.attempts[player]!.tiles ? 'start' : 'turn', player }, view, t);
}
