import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Review } from '../../engine/questions/record.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { isCelebrated, outcomeOf, type Circumstances } from '../play/outcome.js';
import { figureStyles } from '../question/figure.js';
import { mathsStyles } from '../question/maths.js';
import { proseStyles } from '../question/prose.js';
import { solutionStyles } from '../question/solution.js';
import { drawCup } from './cup.js';
import { drawFinishFlag } from './finish-flag.js';
import { medalStyles } from './medal.js';
import { drawReview } from './review.js';
import { drawStandings, type RankedGame } from './standings-table.js';
import type { Result } from './store.js';
import { resultsStyles } from './styles.js';
import { RESULTS } from './wording.js';

export { withOutcome } from '../play/outcome.js';

/** A match that is still under way has only its standings. */
type ShownResult = Pick<Result, 'game' | 'standings'> & Partial<Result> & Circumstances;

/** Shows one match's standings, and then each player's review. */
class Results extends LightDomElement {
  static override styles = [
    resultsStyles,
    medalStyles,
    proseStyles,
    mathsStyles,
    figureStyles,
    solutionStyles,
  ];

  @property({ attribute: false }) result!: ShownResult;
  @property({ attribute: false }) game?: RankedGame;
  /** It is a game's last screen, so it leads with the outcome, and scrolls within its space. */
  @property({ type: Boolean }) finale = false;
  /** What the game adds under the standings, and in place of the reviews. */
  @property({ attribute: false }) extras?: { under?: unknown; beside?: unknown };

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
    // A sprint's points mean the same in every game.
    const game = result.isSprint ? undefined : this.game;
    // To be first of one is nothing to win a medal for.
    const hasMedals = hasCup || standings.length > 1;
    return html`<div
        class="podium"
        role="group"
        aria-label=${this.t(RESULTS.standings)}
        tabindex=${this.finale ? 0 : nothing}
      >
        ${this.finale ? outcome : null} ${drawStandings({ ...result, game }, hasMedals, this.t)}
        ${this.extras?.under}
      </div>
      ${this.extras?.beside ?? (review && this.drawReviews(review))}`;
  }
}

define('chalk-results', Results);
