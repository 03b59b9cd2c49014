import { html } from 'lit';
import type { Role } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { seatMark } from '../../../ui/icons.js';
import { drawAsking } from '../../../ui/question/asking.js';
import type { Scene } from '../../../ui/scene.js';
import { drawLadder, drawSnake, MINE } from '../art/pieces.js';
import { STAGE } from './wording.js';

/** A window on a piece of the board's own artwork. */
const BADGES: Record<Role, [viewBox: string, draw: () => unknown]> = {
  ladder: ['60 850 120 120', () => drawLadder([1, 19])],
  snake: ['5 710 120 120', () => drawSnake([21, 1])],
  mine: ['-40 -40 80 80', () => MINE],
};

function drawHeading({ special, finalRound, racers, turn }: QuizLadderView, t: Translator) {
  const [viewBox, draw] = special ? BADGES[special.role] : [];
  const title = special ? t(STAGE.ask[special.role]) : t(STAGE.finalHeading, { ...finalRound });
  const stakes = special && ` · ${t(STAGE.stakes[special.role], { to: special.to })}`;
  return html`<span class="heading">
    ${
      special
        ? html`<svg class="badge ${special.role}" viewBox=${viewBox!} aria-hidden="true">
            ${draw!()}
          </svg>`
        : seatMark(turn!)
    }
    <span>
      ${title}
      <small class="soft"><bdi>${racers[turn!]!.name}</bdi>${stakes}</small>
    </span>
  </span>`;
}

export function drawQuestion(scene: Scene<QuizLadder>) {
  const { t } = scene;
  const { racers, feedback } = scene.view;
  const settledBefore = racers.reduce((sum, { asked }) => sum + asked, feedback ? -1 : 0);
  return drawAsking(scene, drawHeading(scene.view, t), settledBefore);
}
