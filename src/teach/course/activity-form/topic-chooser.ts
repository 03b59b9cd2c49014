import { html } from 'lit';
import type { Strand } from '../../../authoring/built-in/strands.js';
import { TopicFinder } from '../../../authoring/built-in/topic-finder.js';
import { STRAND_NAMES } from '../../../authoring/built-in/wording.js';
import { drawRadioCards, type RadioCard } from '../../../authoring/controls.js';
import type { Topic } from '../../../engine/questions/catalogue.js';
import { gameOfTopic, mixedGame } from '../../library/built-in-games.js';
import type { TeachScreen } from '../../screen.js';
import { RADIO_NAME } from './game-chooser.js';
import type { Planner } from './planner.js';
import { ACTIVITY_FORM } from './wording.js';

/** Offers each built-in topic as a radio button, in the same group as the teacher's saved games. */
export class TopicChooser {
  private readonly finder: TopicFinder;

  constructor(
    private readonly host: TeachScreen,
    private readonly planner: Pick<Planner, 'pick'>,
  ) {
    this.finder = new TopicFinder(host);
  }

  private drawStrand({ name, topics }: Strand, isFound: (topic: Topic) => boolean, chosen: string) {
    const { t } = this.host;
    // The game that is picked stays in sight, whatever is searched for.
    const cards = topics.flatMap((topic): RadioCard[] => {
      const { id, title } = gameOfTopic(topic, t);
      const note = this.finder.describeAges(topic);
      return isFound(topic) || id === chosen ? [{ value: id, title, note }] : [];
    });
    const mixed = mixedGame(t);
    if (name === 'graphs' && (topics.every(isFound) || mixed.id === chosen))
      cards.push({ value: mixed.id, title: mixed.title, note: t(ACTIVITY_FORM.everyTopic) });
    if (!cards.length) return null;
    const choose = (id: string) => this.planner.pick(id);
    const legend = t(STRAND_NAMES[name]);
    return drawRadioCards({ name: RADIO_NAME, legend, look: 'rows', chosen, cards, choose });
  }

  draw(pickedId = '') {
    const { t } = this.host;
    const { fields, strands, isFound } = this.finder.search();
    return html`<section class="stack built-in-topics">
      <h3>${t(ACTIVITY_FORM.topics)}</h3>
      ${fields} ${strands.map((strand) => this.drawStrand(strand, isFound, pickedId))}
    </section>`;
  }
}
