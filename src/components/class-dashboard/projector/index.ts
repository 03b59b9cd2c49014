// What a class sees of its sprint: the race while it runs, then the podium and the missed questions.
import { html } from 'lit';
import type { Translator } from '../../../engine/translator.js';
import type { TrackProjector } from '../../../games/definition.js';
import type { Overview } from '../../../protocol/messages.js';
import type { MissedReview } from '../missed-review.js';
import { drawPodium } from './podium.js';
import { drawRace } from './race.js';
import { drawReview } from './review.js';

export interface ProjectorContext {
  t: Translator;
  review: MissedReview;
  /** It is absent for a game that has none, and until it has arrived. */
  projector?: TrackProjector;
  invitation: unknown;
  clock: unknown;
}

export function drawSprintProjector(context: ProjectorContext, overview: Overview) {
  const { t, review, projector, invitation, clock } = context;
  const draw = () => {
    if (overview.isUnderWay) return drawRace(overview, { projector, invitation, clock }, t);
    return review.shown ? drawReview(review, t) : drawPodium(overview, review, t);
  };
  return html`<div class="show">${draw()}</div>`;
}
