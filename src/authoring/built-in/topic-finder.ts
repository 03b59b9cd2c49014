import { html, type ReactiveControllerHost } from 'lit';
import type { Topic } from '../../engine/questions/catalogue.js';
import type { Translator } from '../../engine/translator.js';
import { WORDING } from '../../ui/wording.js';
import { drawFilter, NO_FILTER, type Filter } from './filter.js';
import type * as Search from './search.js';
import { STRANDS } from './strands.js';

/** It holds a card's second line open, so that no card moves when the ages arrive. */
const NO_AGES = '\u00a0';

/**
 * Searches the built-in topics, for a list that shows only their names and ages. Ages and searching
 * need the whole library, so until that has arrived every topic is found, and can be picked.
 */
export class TopicFinder {
  private filter = NO_FILTER;
  private library?: typeof Search;
  private loading?: Promise<void>;
  private hasFailed = false;

  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'> & { t: Translator },
  ) {}

  describeAges(topic: Topic): string {
    return this.library?.describeAges(topic, this.host.t) ?? NO_AGES;
  }

  /** Gives the search's fields to draw, the strands in order, and the test that a topic was found. */
  search() {
    const { t } = this.host;
    const { filter } = this;
    this.loading ??= this.loadLibrary();
    const found = this.library?.findFamilies(filter, t);
    const fields = this.hasFailed
      ? html`<p class="caution" role="alert">${t(WORDING.loadFailed)}</p>`
      : drawFilter({ t, filter, count: found?.size, change: (next) => this.setFilter(next) });
    return {
      fields,
      strands: this.library?.rankStrands(filter, t) ?? STRANDS,
      isFound: (topic: Topic) => !found || found.has(topic),
    };
  }

  private async loadLibrary(): Promise<void> {
    this.library = await import('./search.js').catch(() => undefined);
    this.hasFailed = !this.library;
    this.host.requestUpdate();
  }

  private setFilter(filter: Filter): void {
    this.filter = filter;
    this.host.requestUpdate();
  }
}
