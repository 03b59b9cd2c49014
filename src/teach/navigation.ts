// The links between the places of the teacher's page.
import { html, nothing } from 'lit';
import type { Place, TeachContext } from './context.js';
import type { PageContext } from './page-context.js';
import { CLASS_TABS, hashOf } from './place.js';
import { TEACH } from './wording.js';

interface PlaceLink {
  place: Place;
  content: unknown;
  id?: string;
  current?: 'page' | 'true' | false;
}

/** It is a real link, so that it can be opened in another tab too. */
export function drawPlaceLink(context: TeachContext, { place, content, id, current }: PlaceLink) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    context.messages.clear();
    context.go(place);
  };
  return html`<a
    id=${id ?? nothing}
    href=${hashOf(place)}
    aria-current=${current || nothing}
    @click=${follow}
    >${content}</a
  >`;
}

/** Tells the bar at the top of the page which of its links stands for a place. */
export function markInTopBar({ screen }: Place): void {
  const link = screen === 'class' ? 'classes' : screen === 'game' ? 'play' : screen;
  document.querySelector('chalk-top-bar')?.setAttribute('current', link);
}

/** Marks a tab that needs attention. A screen reader is given the `meaning` in place of the count. */
export const drawCountBadge = (count: number, meaning: string) =>
  count
    ? html` <span class="badge notable" aria-hidden="true">${count}</span
        ><span class="unseen">${meaning}</span>`
    : null;

export function drawTabs(page: PageContext, open: Extract<Place, { screen: 'class' }>) {
  const { desk, t } = page;
  const { classId } = open;
  const count = desk.classes.find(({ id }) => id === classId)?.waitingCount ?? 0;
  const waiting = drawCountBadge(count, t(TEACH.waiting, { count }));
  return html`<nav class="class-tabs" aria-label=${t(TEACH.classLinks)}>
    ${CLASS_TABS.map((tab) =>
      drawPlaceLink(page, {
        id: `tab-${tab}`,
        place: { screen: 'class', classId, tab },
        content: html`${t(TEACH.tabs[tab])}${tab === 'pupils' ? waiting : null}`,
        current: tab === open.tab && 'page',
      }),
    )}
  </nav>`;
}
