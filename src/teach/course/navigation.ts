// The buttons in the bar of a course's page. They are not links, which would add to the history.
import { html, nothing } from 'lit';
import { icon } from '../../ui/icons.js';
import { LIVE } from '../live/wording.js';
import { drawCountBadge } from '../navigation.js';
import { TEACH } from '../wording.js';
import type { CourseContext, OpenActivity } from './context.js';
import type { LiveGame } from './live-game.js';
import { LISTED_TABS } from './place.js';
import { COURSE } from './wording.js';

export function drawNavigation(page: CourseContext, game: LiveGame, open: OpenActivity) {
  const { t } = page;
  // A grade that is merely on its way is no cause for concern.
  const count = open.activity.grades.filter(
    ({ state, problem }) => state === 'refused' || (state === 'waiting' && problem),
  ).length;
  const troubled = drawCountBadge(count, t(COURSE.troubled, { count }));
  return html`<nav class="main-links" aria-label=${t(COURSE.tabsLabel)}>
      ${LISTED_TABS.map(
        (tab) =>
          html`<button
            id="tab-${tab}"
            aria-current=${tab === page.tab ? 'page' : nothing}
            @click=${() => page.showTab(tab)}
          >
            ${t(COURSE.tabs[tab])}${tab === 'grades' ? troubled : null}
          </button>`,
      )}
    </nav>
    <button
      id="tab-live"
      class="primary"
      aria-current=${page.tab === 'live' ? 'page' : nothing}
      @click=${() => game.play(open)}
    >
      ${icon('play')}${t(game.door ? TEACH.tabs.live : LIVE.play)}
    </button>`;
}
