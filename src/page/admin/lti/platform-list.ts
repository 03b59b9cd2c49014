import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Phrase } from '../../../engine/phrase.js';
import type { AdminPlatform } from '../../../protocol/lti/admin.js';
import { focusOn, type AdminPage } from '../page.js';
import { PlatformCard } from './platform-card.js';
import { ADMIN_LTI } from './wording.js';

const { platforms: PLATFORMS } = ADMIN_LTI;

export class PlatformList {
  /** They are absent until the first reading, in which no platform is news. */
  private cards?: PlatformCard[];
  private news?: { what: Phrase; name: string };

  constructor(
    private readonly page: AdminPage,
    private readonly refresh: () => Promise<void>,
  ) {}

  /** Takes a new reading. A platform that stays keeps its card, and so its open form or question. */
  update(platforms: AdminPlatform[]): void {
    const before = this.cards;
    const cards = platforms.map((platform) => {
      const card = before?.find((each) => each.platform.id === platform.id);
      if (!card) return new PlatformCard(this.page, this.refresh, platform);
      card.platform = platform;
      return card;
    });
    const added = before && cards.find((card) => !before.includes(card));
    const removed = before?.filter((card) => !cards.includes(card)) ?? [];
    if (added) this.news = { what: PLATFORMS.arrived, name: added.platform.name };
    else if (removed[0]) this.news = { what: PLATFORMS.removed, name: removed[0].platform.name };
    if (removed.some((card) => card.hasFocus)) focusOn('platforms-title');
    this.cards = cards;
  }

  draw() {
    const { cards = [], news } = this;
    const { t } = this.page;
    const list = html`<ul class="platforms stack">
      ${repeat(
        cards,
        ({ platform }) => platform.id,
        (card) => card.draw(),
      )}
    </ul>`;
    return html`<div class="part">
      <h3 id="platforms-title" tabindex="-1">${t(PLATFORMS.title)}</h3>
      <div id="platforms-news" class="news" role="status">
        ${news && html`${t(news.what)} <bdi>${news.name}</bdi>`}
      </div>
      ${cards.length ? list : html`<p>${t(PLATFORMS.none)}</p>`}
    </div>`;
  }
}
