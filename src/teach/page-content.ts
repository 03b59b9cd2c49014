// Chooses what the teacher's page shows, by who is there and where they have gone.
import { html } from 'lit';
import { CLASS_REFUSALS } from '../protocol/classes/wording.js';
import { drawClassList } from './classes/class-list.js';
import { drawLinkClash } from './classes/link-clash.js';
import { drawLinkReminder } from './classes/own-link.js';
import { drawWelcome } from './classes/welcome.js';
import { OWN_LINK, WELCOME } from './classes/wording.js';
import { drawTabs } from './navigation.js';
import type { OpenedLink } from './opened-link.js';
import type { PageContext } from './page-context.js';
import type { PageData } from './page-data.js';
import type { ScreenLoader } from './screen-loader.js';
import { SCREENS, type ScreenName } from './screens.js';
import { TEACH } from './wording.js';

export interface ContentContext extends PageContext {
  readonly data: PageData;
  readonly openedLink: OpenedLink;
  readonly screens: ScreenLoader;
}

interface Content {
  heading: string;
  /** It goes before the heading in the window's title. */
  title?: string;
  /** A notice that stands over the heading. */
  above?: unknown;
  tabs?: unknown;
  screen?: unknown;
}

function drawScreen(page: ContentContext, name: ScreenName) {
  const { data, place, screens } = page;
  const { load, draw } = SCREENS[name];
  const hasData = place.screen !== 'class' || data.details?.id === place.classId;
  return screens.draw(load, hasData ? draw(page, data.details) : undefined);
}

function teachersContent(page: ContentContext): Content {
  const { desk, place, t } = page;
  if (place.screen === 'classes') return { heading: t(TEACH.classes), screen: drawClassList(page) };
  if (place.screen === 'library')
    return { heading: t(TEACH.library), screen: drawScreen(page, 'library') };
  return {
    heading: desk.classes.find(({ id }) => id === place.classId)?.name ?? t(TEACH.loading),
    title: t(TEACH.tabs[place.tab]),
    tabs: drawTabs(page, place),
    screen: drawScreen(page, place.tab),
  };
}

export function contentOf(page: ContentContext): Content {
  const { data, openedLink, signIn, t } = page;
  if (!data.isKnown) return { heading: t(data.problem ? TEACH.classes : TEACH.loading) };
  if (openedLink.clash)
    return { heading: t(OWN_LINK.clash.title), screen: drawLinkClash(page, openedLink) };
  if (data.teacher) return { ...teachersContent(page), above: drawLinkReminder(page) };
  const stopped = html`<p class="caution" role="alert">${t(CLASS_REFUSALS.wrongLink)}</p>`;
  return {
    heading: t(WELCOME.title),
    above: signIn.store.read().token ? stopped : null,
    screen: drawWelcome(page),
  };
}
