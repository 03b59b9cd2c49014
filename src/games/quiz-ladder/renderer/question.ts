import { html } from 'lit';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { seatMark } from '../../../ui/icons.js';
import { drawQuestionScreen } from '../../../ui/question/asking.js';
import { drawBadge } from '../art/badge.js';
import type { LadderScene } from '../scene.js';
import { SCREEN } from './wording.js';

function drawHeading({ special, finalRound, racers, turn }: QuizLadderView, t: Translator) {
  const title = special ? t(SCREEN.ask[special.role]) : t(SCREEN.finalHeading, { ...finalRound });
  const stakes = special && ` · ${t(SCREEN.stakes[special.role], { to: special.to })}`;
  return html`<span class="heading">
    ${special ? drawBadge(special.role) : seatMark(turn!)}
    <span>
      ${title}
      <small class="soft"><bdi>${racers[turn!]!.name}</bdi>${stakes}</small>
    </span>
  </span>`;
}

export function drawQuestion(scene: LadderScene) {
  const { t } = scene;
  const { racers, feedback } = scene.view;
  const answered = racers.reduce((sum, { asked }) => sum + asked, 0);
  // An answer adds to that count, but its feedback belongs on the same card.
  return drawQuestionScreen(scene, drawHeading(scene.view, t), feedback ? answered - 1 : answered);
}
