import { html } from 'lit';
import type { LadderTrack } from '../../../engine/quiz-ladder/track.js';
import type { TrackProjector } from '../../definition.js';
import { describeBoard } from '../art/board.js';
import './race-board.js';

export const projector: TrackProjector = {
  draw(layout, tokens, t) {
    const { board } = layout as LadderTrack['view'];
    return html`<chalk-race-board
      role="img"
      aria-label=${describeBoard(board, t)}
      .board=${board}
      .tokens=${tokens}
    ></chalk-race-board>`;
  },
};
