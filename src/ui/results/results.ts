import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Missed, Review } from '../../engine/questions/record.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Standing } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import { define } from '../define.js';
import { seatMark } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { isCelebrated, outcomeOf, type Circumstances } from '../play/outcome.js';
import { drawStillFigure, figureStyles } from '../question/figure.js';
import { mathsStyles } from '../question/maths.js';
import { drawProse, proseStyles } from '../question/prose.js';
import { drawSolution, solutionStyles } from '../question/solution.js';
import { drawCup } from './cup.js';
import { drawFinishFlag } from './finish-flag.js';
import { medalStyles } from './medal.js';
import { drawStandings, figureText, type RankedGame } from './standings-table.js';
import type { Result } from './store.js';
import { resultsStyles } from './styles.js';
import { FIGURES, RESULTS } from './wording.js';

/** A match under way has standings alone. */
type Shown = Pick<Result, 'game' | 'standings'> & Partial<Result> & Circumstances;

function drawMissed({ question, ...feedback }: Missed, t: Translator) {
  const figure = drawStillFigure(question, t, feedback);
  return html`<li>
    <div class="asked prose">${drawProse(question.prompt)}</div>
    ${figure && html`<div class="thumbnail">${figure}</div>`}
    ${feedback.response === null ? html`<p class="soft">${t(RESULTS.outOfTime)}</p>` : null}
    ${drawSolution(feedback, t)}
  </li>`;
}

function drawFigure([name, value]: [string, number], t: Translator) {
  return html`<div>
    <dt>${t(FIGURES[name]) ?? name}</dt>
    <dd>${figureText(name, value, t)}</dd>
  </div>`;
}

function drawReview(
  { player, name }: Standing,
  { topics, missed, figures }: Review,
  t: Translator,
) {
  const count = missed.length;
  return html`<section class="review">
    <p class="who">${seatMark(player)}<bdi>${name}</bdi></p>
    ${figures && html`<dl class="figures">${Object.entries(figures).map((each) => drawFigure(each, t))}</dl>`}
    <ul>
      ${topics.map(
        ({ topic, right, asked }) =>
          html`<li class="topic">
            <span>${topicName(topic, t)}</span>
            <svg viewBox="0 0 60 8" aria-hidden="true">
              <rect width="60" height="8" rx="4" />
              <rect width=${(60 * right) / asked} height="8" rx="4" />
            </svg>
            <span>${t(RESULTS.outOf, { right, asked })}</span>
          </li>`,
      )}
    </ul>
    ${
      count
        ? html`<details>
            <summary>${t(RESULTS.missed, { count })}</summary>
            <ul class="missed">
              ${missed.map((each) => drawMissed(each, t))}
            </ul>
          </details>`
        : null
    }
  </section>`;
}

/** One match's standings, then each player's accuracy by topic and missed questions. */
class Results extends LightDomElement {
  static override styles = [
    resultsStyles,
    medalStyles,
    proseStyles,
    mathsStyles,
    figureStyles,
    solutionStyles,
  ];

  @property({ attribute: false }) result!: Shown;
  @property({ attribute: false }) game?: RankedGame;
  /** Leads with the outcome, and scrolls within its space. */
  @property({ type: Boolean }) finale = false;
  @property({ attribute: false }) extras?: { under?: unknown; beside?: unknown };

  protected override get isHeavy() {
    return !this.hasUpdated;
  }

  private drawReviews(review: Review[]) {
    const reviews = this.result.standings.flatMap((standing) => {
      const theirs = review[standing.player];
      return theirs?.topics.length || theirs?.figures ? drawReview(standing, theirs, this.t) : [];
    });
    return html`<div
      class="reviews"
      role="group"
      aria-label=${this.t(RESULTS.reviews)}
      tabindex="0"
    >
      ${reviews.length ? reviews : html`<p class="soft">${this.t(RESULTS.noQuestions)}</p>`}
    </div>`;
  }

  protected override render() {
    const { result } = this;
    const { standings, reason, review } = result;
    const hasCup = !!reason && isCelebrated(standings, reason, result);
    const outcome = html`<p class="outcome">
      ${hasCup ? drawCup() : drawFinishFlag()}
      <span>${reason && outcomeOf(standings, reason, this.t, result)}</span>
    </p>`;
    // To be first of one is nothing to win a medal for.
    const hasMedals = hasCup || standings.length > 1;
    return html`<div
        class="podium"
        role="group"
        aria-label=${this.t(RESULTS.standings)}
        tabindex=${this.finale ? 0 : nothing}
      >
        ${this.finale ? outcome : null}
        ${drawStandings({ ...result, game: this.game }, hasMedals, this.t)} ${this.extras?.under}
      </div>
      ${this.extras?.beside ?? (review && this.drawReviews(review))}`;
  }
}

define('chalk-results', Results);
