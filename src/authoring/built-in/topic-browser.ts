import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Family, Topic } from '../../engine/questions/catalogue.js';
import { titleOf } from '../../engine/questions/contents.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import { define } from '../../ui/define.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { drawCheckbox } from '../controls.js';
import { QUESTIONS } from '../wording.js';
import { Copier, type CopierContext } from './copier.js';
import { drawFamilyList } from './family-list.js';
import { drawFilter, filterStyles, NO_FILTER, type Filter } from './filter.js';
import { describeAges, findFamilies, rankStrands } from './search.js';
import { familiesOf, STRANDS, type Strand } from './strands.js';
import { browserStyles } from './styles.js';
import { drawTickedPanel } from './ticked-panel.js';
import { byTopic, tickedIn, withTicks } from './ticks.js';
import { BROWSER, STRAND_NAMES } from './wording.js';

export type BrowserContext = CopierContext;

/** The parts of the list that open and close. */
type Fold = Topic | `strand:${Strand['name']}`;

/** Lets a teacher search and browse the built-in topics, tick them, and copy from them. */
class TopicBrowser extends LightDomElement {
  static override styles = [filterStyles, browserStyles];

  /** It stays the same object while its contents change, so the list is drawn whenever its owner is. */
  @property({ attribute: false, hasChanged: () => true }) context!: BrowserContext;

  @state() private filter = NO_FILTER;
  /** Whether each part that the teacher has pressed is open. The others follow the search. */
  @state() private folds = new Map<Fold, boolean>();
  /** The topics that show all of their families, and not only those that the search found. */
  @state() private wholeTopics: Topic[] = [];
  @state() private samples = new Map<Family, number>();

  private readonly copier = new Copier(this);
  private found = new Map<Topic, Family[]>();
  private ticked: Family[] = [];

  private get isSearching(): boolean {
    return !!this.filter.words.trim();
  }

  protected override willUpdate() {
    this.found = findFamilies(this.filter, this.t);
    this.ticked = tickedIn(this.context.draft.design.settings);
  }

  private setFilter(filter: Filter): void {
    if (filter.words !== this.filter.words) {
      this.folds = new Map();
      this.wholeTopics = [];
    }
    this.filter = filter;
  }

  private setOpen(fold: Fold, isOpen: boolean): void {
    this.folds = new Map(this.folds).set(fold, isOpen);
  }

  private readonly tick = (families: Family[], isOn: boolean): void => {
    const { draft } = this.context;
    draft.change({ settings: withTicks(draft.design.settings, families, isOn) });
  };

  private readonly nextSample = (family: Family): void => {
    this.samples = new Map(this.samples).set(family, (this.samples.get(family) ?? 0) + 1);
  };

  private readonly showWhole = (topic: Topic): void => {
    const first = familiesOf(topic).find((family) => !this.found.get(topic)!.includes(family))!;
    this.wholeTopics = [...this.wholeTopics, topic];
    void this.context.focus.moveTo(`[data-family=${first.name}] input`);
  };

  /** Opens a topic with all of its families, and clears the filter if that hides it. */
  private readonly reveal = (topic: Topic): void => {
    if (!this.found.has(topic)) this.setFilter(NO_FILTER);
    this.wholeTopics = [...this.wholeTopics, topic];
    this.setOpen(`strand:${STRANDS.find(({ topics }) => topics.includes(topic))!.name}`, true);
    this.setOpen(topic, true);
    void this.context.focus.moveTo(`[data-topic=${topic}] input`);
  };

  /** What is closed is not drawn at all, so no sample is dealt until it is looked at. */
  private drawFold(fold: Fold, opensItself: boolean, summary: unknown, drawInside: () => unknown) {
    const isOpen = this.folds.get(fold) ?? opensItself;
    const toggle = (event: Event) => {
      event.preventDefault();
      this.setOpen(fold, !isOpen);
    };
    return html`<details ?open=${isOpen}>
      <summary @click=${toggle}>${summary}</summary>
      ${isOpen ? drawInside() : null}
    </details>`;
  }

  private drawTopic(topic: Topic) {
    const { t, ticked, copier, samples, tick, nextSample, showWhole } = this;
    const name = topicName(topic, t);
    const all = familiesOf(topic);
    const shown = this.wholeTopics.includes(topic) ? all : this.found.get(topic)!;
    const count = all.filter((family) => ticked.includes(family)).length;
    const titles = shown.map((family) => titleOf(family, t)).join(' · ');
    const matches = html`<span class="preview">${t(BROWSER.matches, { titles })}</span>`;
    const summary = html`${t(QUESTIONS.kinds, { count, of: all.length })}<span class="unseen"
        >: ${name}</span
      >
      ${shown.length < all.length ? matches : null}`;
    const listContext = { t, ticked, copier, samples, tick, nextSample, showWhole };
    return html`<li class="built-in-topic" data-topic=${topic}>
      ${drawCheckbox(
        html`<b>${name}</b> <small class="soft">${describeAges(topic, t)}</small>`,
        count === all.length || (count > 0 && 'partly'),
        (isOn) => tick(all, isOn),
      )}
      ${this.drawFold(topic, this.isSearching && this.found.size === 1, summary, () =>
        drawFamilyList(listContext, topic, shown),
      )}
    </li>`;
  }

  private drawStrand({ name, topics }: Strand) {
    const { t } = this;
    const shown = topics.filter((topic) => this.found.has(topic));
    if (!shown.length) return null;
    const count = byTopic(this.ticked).filter(({ topic }) => topics.includes(topic)).length;
    const summary = html`<b>${t(STRAND_NAMES[name])}</b>
      ${count ? html`<small class="ticked-count">${t(BROWSER.tickedCount, { count })}</small>` : null}
      <span class="preview soft hint"
        >${shown.map((topic) => topicName(topic, t)).join(' · ')}</span
      >`;
    const drawTopics = () =>
      html`<ul>
        ${repeat(shown, String, (topic) => this.drawTopic(topic))}
      </ul>`;
    return html`<li class="strand" data-strand=${name}>
      ${this.drawFold(`strand:${name}`, this.isSearching, summary, drawTopics)}
    </li>`;
  }

  protected override render() {
    const { t, filter, found, ticked, tick, reveal } = this;
    const { draft, focus } = this.context;
    const strands = html`<ul class="strands">
      ${rankStrands(filter, t).map((strand) => this.drawStrand(strand))}
    </ul>`;
    return html`${drawFilter({ t, filter, count: found.size, change: (next) => this.setFilter(next) })}
    ${found.size ? strands : null} ${drawTickedPanel({ t, draft, focus, ticked, tick, reveal })}`;
  }
}

define('chalk-topic-browser', TopicBrowser);
