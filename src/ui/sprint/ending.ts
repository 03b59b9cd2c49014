import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Review } from '../../engine/questions/record.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { OwnView } from '../../engine/sprint/view.js';
import { percentText } from '../../i18n/formats.js';
import { define } from '../define.js';
import { seatMark } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { drawReviewDetails } from '../results/review.js';
import './retry.js';
import type { SprintScene } from './track-renderer.js';
import { ENDING } from './wording.js';

/** A topic is worth working on if no more than this share of it was right. */
const WEAK_SHARE = 0.8;
const MOST_WEAK_TOPICS = 2;

/** The weakest first. Where all that was asked is one topic, naming it says nothing. */
function weakTopicsIn({ topics }: Review): string[] {
  const shareOf = ({ right, asked }: Review['topics'][number]) => right / asked;
  return (topics.length > 1 ? topics : [])
    .filter((each) => each.topic && shareOf(each) <= WEAK_SHARE)
    .sort((a, b) => shareOf(a) - shareOf(b))
    .slice(0, MOST_WEAK_TOPICS)
    .map(({ topic }) => topic);
}

/** The last screen's part for each person here: how they did, and what to work on. */
class SprintEnding extends LightDomElement {
  static override styles = css`
    chalk-sprint-ending {
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      order: -1;
    }
    .summary {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.45em;
    }
    .grade {
      display: flex;
      gap: 0.7em;
      align-items: center;
    }
    .grade > b {
      font-size: 2.4em;
      line-height: 1;
    }
    .summary .primary {
      padding-block-start: 0.2em;
      font-size: 1em;
    }
    chalk-retry {
      position: relative;
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 0.4em;
      inline-size: min(100%, 38em);
      min-block-size: 0;
      margin-inline: auto;
    }
    chalk-results.retrying > .podium {
      display: none;
    }
    .retrying > chalk-sprint-ending {
      grid-column: 1 / -1;
      grid-template-rows: minmax(0, 1fr);
    }
  `;

  @property({ attribute: false }) scene!: SprintScene;

  /** The seat whose missed questions are being tried again. */
  @state() private retrying?: number;

  private describeGrade({ goal, progress, unmetMinimum: count }: OwnView): string {
    if (count) return this.t(ENDING.tooFew, { count });
    if (!goal) return this.t(ENDING.firstTries);
    return this.t(progress >= goal ? ENDING.goalReached : ENDING.goalMissed, { goal, progress });
  }

  private drawAdvice({ player, missed = [], right, asked }: OwnView, review: Review) {
    const { t } = this;
    if (asked && right === asked) return html`<p><b>${t(ENDING.nothingMissed)}</b></p>`;
    const topics = weakTopicsIn(review).map((topic) => topicName(topic, t));
    const retry = html`<button class="primary" @click=${() => (this.retrying = player)}>
      ${t(ENDING.retry, { count: missed.length })}
    </button>`;
    return html`${topics.length ? html`<p><b>${t(ENDING.workOn, { topics: topics.join(', ') })}</b></p>` : null}
    ${missed.length ? retry : null}`;
  }

  private drawSummary(own: OwnView) {
    const { t, view, review: reviews } = this.scene;
    const { player, score } = own;
    const review = reviews![player]!;
    const name = html`${seatMark(player)}<bdi>${view.runners[player]!.name}</bdi>`;
    return html`<section class="review summary">
      <h3 class="who">${view.own.length > 1 ? name : t(ENDING.yours)}</h3>
      <p class="grade">
        <span class="unseen">${t(ENDING.score)}</span>
        <b>${percentText(score ?? 0, t)}</b> <span>${this.describeGrade(own)}</span>
      </p>
      ${this.drawAdvice(own, review)}
      <div>${drawReviewDetails(review, t)}</div>
    </section>`;
  }

  /** The standings make way for the questions, and the oldest browsers cannot style a parent. */
  protected override updated() {
    this.closest('chalk-results')?.classList.toggle('retrying', this.retrying !== undefined);
  }

  protected override render() {
    const { own } = this.scene.view;
    const retried = own.find(({ player }) => player === this.retrying);
    if (!retried) return own.map((each) => this.drawSummary(each));
    return html`<chalk-retry
      .questions=${retried.missed!}
      .close=${() => (this.retrying = undefined)}
    ></chalk-retry>`;
  }
}

define('chalk-sprint-ending', SprintEnding);
