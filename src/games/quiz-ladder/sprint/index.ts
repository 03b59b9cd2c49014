import { html } from 'lit';
import { ladderTrack, type LadderTrack } from '../../../engine/quiz-ladder/track.js';
import type { Translator } from '../../../engine/translator.js';
import { drawDie } from '../../../ui/die.js';
import { tokensOf } from '../../../ui/sprint/tokens.js';
import type { Telling, TrackRenderer } from '../../../ui/sprint/track-renderer.js';
import { browserSprint } from '../../sprint.js';
import { describeBoard } from '../art/board.js';
import { drawBadge } from '../art/badge.js';
import { JUMP_SOUNDS } from '../renderer/beats.js';
import './race-board.js';
import { LADDER_SPRINT } from './wording.js';

function tell(happening: LadderTrack['happening'], t: Translator): Telling {
  switch (happening.type) {
    case 'roll':
      return { picture: html`${happening.dice.map((die) => drawDie(die, t))}` };
    case 'walk': {
      const { path, role } = happening;
      const walked = t(LADDER_SPRINT.walks, { steps: path.length, to: path.at(-1)! });
      return { words: role ? `${walked} ${t(LADDER_SPRINT.lands[role])}` : walked };
    }
    case 'jump': {
      const { role, to } = happening;
      const cheer = role === 'ladder' ? t(LADDER_SPRINT.climbed, { to }) : undefined;
      return { words: t(LADDER_SPRINT.jump[role], { to }), sound: JUMP_SOUNDS[role], cheer };
    }
    case 'stay':
      return { words: t(LADDER_SPRINT.stay[happening.role]) };
    case 'lap': {
      const cheer = t(LADDER_SPRINT.lapDone, { laps: happening.laps });
      return { cheer, isGrand: true, sound: 'fanfare' };
    }
  }
}

const renderer: TrackRenderer<LadderTrack> = {
  howToPlay: LADDER_SPRINT.howToPlay,
  drawBoard({ view, t }, { player, track: { square, laps } }) {
    const { board } = view.track;
    const label = t(LADDER_SPRINT.where, { board: describeBoard(board, t), square, lap: laps + 1 });
    return html`<chalk-race-board
      role="img"
      aria-label=${label}
      .board=${board}
      .tokens=${tokensOf(view.runners, player)}
    ></chalk-race-board>`;
  },
  stakesOf({ track: { special } }, _view, t) {
    if (!special) return { words: t(LADDER_SPRINT.stakes.plain) };
    const { role, to } = special;
    return { words: t(LADDER_SPRINT.stakes[role], { to }), badge: drawBadge(role) };
  },
  tell: (happening, _view, t) => tell(happening, t),
};

export const sprint = browserSprint(ladderTrack, renderer);
