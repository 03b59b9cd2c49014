import { html } from 'lit';
import { drawFilter, NO_FILTER, type Filter } from '../../../authoring/built-in/filter.js';
import type * as Search from '../../../authoring/built-in/search.js';
import { STRANDS, type Strand } from '../../../authoring/built-in/strands.js';
import { STRAND_NAMES } from '../../../authoring/built-in/wording.js';
import { drawRadioCards, type RadioCard } from '../../../authoring/controls.js';
import type { Topic } from '../../../engine/questions/catalogue.js';
import { WORDING } from '../../../ui/wording.js';
import { gameOfTopic, mixedGame } from '../../library/built-in-games.js';
import type { TeachScreen } from '../../screen.js';
import { RADIO_NAME } from './game-chooser.js';
import type { Planner } from './planner.js';
import { ACTIVITY_FORM } from './wording.js';

/** It holds a card's second line open, so that no card moves when the ages arrive. */
const NO_NOTE = '\u00a0';

/** Offers each built-in topic as a radio button, in the same group as the teacher's saved games. */
export class TopicChooser {
  private filter = NO_FILTER;
  /** Ages and searching need the whole library. A topic can be picked before that has arrived. */
  private search?: typeof Search;
  private loading?: Promise<void>;
  private hasFailed = false;

  constructor(
    private readonly host: TeachScreen,
    private readonly planner: Pick<Planner, 'pick'>,
  ) {}

  private async loadSearch(): Promise<void> {
    this.search = await import('../../../authoring/built-in/search.js').catch(() => undefined);
    this.hasFailed = !this.search;
    this.host.requestUpdate();
  }

  private setFilter(filter: Filter): void {
    this.filter = filter;
    this.host.requestUpdate();
  }

  private drawStrand({ name, topics }: Strand, isFound: (topic: Topic) => boolean, chosen: string) {
    const { t } = this.host;
    // The game that is picked stays in sight, whatever is searched for.
    const cards = topics.flatMap((topic): RadioCard[] => {
      const { id, title } = gameOfTopic(topic, t);
      const note = this.search?.describeAges(topic, t) ?? NO_NOTE;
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
    const { filter } = this;
    this.loading ??= this.loadSearch();
    const found = this.search?.findFamilies(filter, t);
    const strands = this.search?.rankStrands(filter, t) ?? STRANDS;
    const isFound = (topic: Topic) => !found || found.has(topic);
    const fields = this.hasFailed
      ? html`<p class="caution" role="alert">${t(WORDING.loadFailed)}</p>`
      : drawFilter({ t, filter, count: found?.size, change: (next) => this.setFilter(next) });
    return html`<section class="stack built-in-topics">
      <h3>${t(ACTIVITY_FORM.topics)}</h3>
      ${fields} ${strands.map((strand) => this.drawStrand(strand, isFound, pickedId))}
    </section>`;
  }
}
