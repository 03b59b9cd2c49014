import { html } from 'lit';
import type { Translator } from '../../../engine/translator.js';
import type { Overview } from '../../../protocol/messages.js';
import { drawCup } from '../../../ui/results/cup.js';
import { drawConfetti } from '../../../ui/sprint/cheers.js';
import type { MissedReview } from '../missed-review.js';
import { drawTeamStandings } from '../teams.js';
import { MISSED, PROJECTOR } from '../wording.js';
import { drawLeaders, runnersIn, type Runner } from './leaders.js';

const STEPS = 3;
/** Those after the podium who are listed beside it. Teams take some of their room. */
const RUNNERS_UP = { alone: 7, withTeams: 4 };

/** Those who are level stand equally high. */
const drawStep = ({ name, rank, points }: Runner, t: Translator) =>
  html`<li class="place-${rank}">
    ${rank === 1 ? drawCup() : null}
    <bdi>${name}</bdi>
    <div class="block rank-${rank}"><b>${rank}</b>${t(PROJECTOR.points, { points })}</div>
  </li>`;

export function drawPodium(overview: Overview, review: MissedReview, t: Translator) {
  const { pupils } = overview;
  const hasTeams = pupils.some(({ playedFor }) => playedFor !== undefined);
  const runners = runnersIn(overview).filter(({ points, wasAbsent }) => points && !wasAbsent);
  const rest = runners.slice(STEPS, STEPS + (hasTeams ? RUNNERS_UP.withTeams : RUNNERS_UP.alone));
  const right = pupils.reduce((sum, { figures }) => sum + (figures?.right ?? 0), 0);
  const goOver = html`<button
    class="primary"
    part="button"
    data-focus
    @click=${() => review.show({ index: 0, hasAnswer: false })}
  >
    ${t(MISSED.goOverHere)}
  </button>`;
  return html`<div class="finish">
    <div class="stage">
      <h3>${t(PROJECTOR.total, { right })}</h3>
      ${runners.length ? drawConfetti() : null}
      <ol class="winners" aria-label=${t(PROJECTOR.podium)}>
        ${runners.slice(0, STEPS).map((runner) => drawStep(runner, t))}
      </ol>
    </div>
    <div class="beside">
      ${drawTeamStandings(pupils, t)} ${drawLeaders(rest, t)}
      ${review.questions.length ? goOver : null}
    </div>
  </div>`;
}
