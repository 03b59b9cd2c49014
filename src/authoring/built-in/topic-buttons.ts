import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Topic } from '../../engine/questions/catalogue.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import { hasSprint } from '../../games/definition.js';
import { GAMES } from '../../games/index.js';
import type { Project } from '../../packaging/project.js';
import { define } from '../../ui/define.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { drawRadioCards } from '../controls.js';
import { NEW_DESIGN } from '../draft.js';
import { filterStyles } from './filter.js';
import type { Strand } from './strands.js';
import { topicButtonsStyles } from './topic-buttons-styles.js';
import { TopicFinder } from './topic-finder.js';
import { projectOfTopic } from './topic-game.js';
import { STRAND_NAMES, TOPIC_BUTTONS } from './wording.js';

interface Offer {
  /** The tag of the game that is chosen until the teacher chooses another. */
  game?: string;
  /** The teacher chooses only a topic. */
  isGameFixed?: boolean;
  /** Is given the sprint that was asked for. No other topic can be pressed until it has ended. */
  play(project: Project, topic: Topic): Promise<unknown>;
}

/** Shows each built-in topic as a button, one press of which plays a Practice sprint on it. */
class TopicButtons extends LightDomElement {
  static override styles = [filterStyles, topicButtonsStyles];

  @property({ attribute: false }) offer!: Offer;

  @state() private chosenGame?: string;
  /** The topic whose game is being opened. */
  @state() private opening?: Topic;

  private readonly finder = new TopicFinder(this);

  private get game(): string {
    return this.chosenGame ?? this.offer.game ?? NEW_DESIGN.game;
  }

  private async play(topic: Topic): Promise<void> {
    if (this.opening) return;
    this.opening = topic;
    try {
      await this.offer.play(projectOfTopic(topic, this.t, this.game), topic);
    } finally {
      this.opening = undefined;
    }
  }

  private drawGames() {
    const { t } = this;
    return drawRadioCards({
      name: 'sprint-game',
      legend: t(TOPIC_BUTTONS.game),
      look: 'chips',
      chosen: this.game,
      cards: GAMES.filter(hasSprint).map(({ tag, words }) => ({
        value: tag,
        title: t(words.title),
      })),
      choose: (tag) => (this.chosenGame = tag),
    });
  }

  private drawTopic(topic: Topic) {
    const { t, opening } = this;
    const note = topic === opening ? t(TOPIC_BUTTONS.opening) : this.finder.describeAges(topic);
    return html`<li>
      <button
        type="button"
        aria-describedby="about-${topic}"
        aria-disabled=${opening ? 'true' : nothing}
        @click=${() => this.play(topic)}
      >
        ${topicName(topic, t)}
      </button>
      <small id="about-${topic}" class="soft">${note}</small>
    </li>`;
  }

  private drawStrand({ name, topics }: Strand) {
    if (!topics.length) return null;
    return html`<div class="topic-row" data-strand=${name}>
      <p id="strand-${name}">${this.t(STRAND_NAMES[name])}</p>
      <ul aria-labelledby="strand-${name}">
        ${repeat(topics, String, (topic) => this.drawTopic(topic))}
      </ul>
    </div>`;
  }

  protected override render() {
    const { fields, strands, isFound } = this.finder.search();
    return html`<div class="topic-options">
        ${fields} ${this.offer.isGameFixed ? null : this.drawGames()}
      </div>
      ${strands.map(({ name, topics }) => this.drawStrand({ name, topics: topics.filter(isFound) }))}`;
  }
}

define('chalk-topic-buttons', TopicButtons);

export const drawTopicButtons = (offer: Offer) =>
  html`<chalk-topic-buttons .offer=${offer}></chalk-topic-buttons>`;
