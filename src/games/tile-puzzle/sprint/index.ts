import { html } from 'lit';
import type { SprintView } from '../../../engine/sprint/view.js';
import { puzzleSprintPrediction } from '../../../engine/tile-puzzle/sprint-prediction.js';
import { MOVES_EARNED, puzzleTrack, type PuzzleTrack } from '../../../engine/tile-puzzle/track.js';
import type { Translator } from '../../../engine/translator.js';
import type { Telling, TrackRenderer } from '../../../ui/sprint/track-renderer.js';
import { browserSprint } from '../../sprint.js';
import { actionFor } from '../renderer/keys.js';
import './puzzle.js';
import { PUZZLE_SPRINT } from './wording.js';

function tell(
  happening: PuzzleTrack['happening'],
  view: SprintView<PuzzleTrack>,
  t: Translator,
): Telling {
  const own = view.own.find(({ player }) => player === happening.player);
  if (!own) return {};
  switch (happening.type) {
    case 'earn':
      return { words: t(PUZZLE_SPRINT.earned, { moves: happening.moves }) };
    case 'slide':
      return { spoken: t(PUZZLE_SPRINT.left, { moves: own.track.spareMoves }), sound: 'glide' };
    case 'solved': {
      const cheer = t(PUZZLE_SPRINT.solved);
      return { words: cheer, cheer, isGrand: true, sound: 'fanfare' };
    }
  }
}

const renderer: TrackRenderer<PuzzleTrack> = {
  howToPlay: PUZZLE_SPRINT.howToPlay,
  drawBoard: (scene, own) =>
    html`<chalk-sprint-puzzle .scene=${scene} .own=${own}></chalk-sprint-puzzle>`,
  stakesOf: ({ phase }, _view, t) => ({
    words:
      phase === 'move' ? t(PUZZLE_SPRINT.spend) : t(PUZZLE_SPRINT.stakes, { moves: MOVES_EARNED }),
  }),
  tell,
  drawMoves: ({ t, send }, { player }) =>
    html`<div class="buttons">
      <button
        class="primary"
        part="button"
        data-focus
        @click=${() => send({ type: 'continue', player })}
      >
        ${t(PUZZLE_SPRINT.save)}
      </button>
    </div>`,
  // Letters are for the answer, so only the arrows slide.
  moveFor: (event, player) =>
    event.key.startsWith('Arrow') ? actionFor(event, [player]) : undefined,
};

export const sprint = browserSprint(puzzleTrack, renderer, puzzleSprintPrediction);
