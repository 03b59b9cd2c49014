// Chooses what the teacher's page shows, by who is there and where they have gone.
import { html } from 'lit';
import { CLASS_REFUSALS } from '../protocol/classes/wording.js';
import { drawClassList } from './classes/class-list.js';
import { drawLinkClash } from './classes/link-clash.js';
import { drawLinkReminder } from './classes/own-link.js';
import { drawNoLibrary, drawWelcome } from './classes/welcome.js';
import { OWN_LINK, WELCOME } from './classes/wording.js';
import { drawTabs } from './navigation.js';
import type { OpenedLink } from './opened-link.js';
import type { PageContext } from './page-context.js';
import type { PageData } from './page-data.js';
import type { ScreenLoader } from './screen-loader.js';
import { SCREENS, type ScreenName } from './screens.js';
import { TOP_BAR } from './top-bar-wording.js';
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
  /** The screen shows a title of its own, so only a screen reader is given the heading. */
  hasOwnTitle?: boolean;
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
  if (place.screen === 'library')
    return { heading: t(TOP_BAR.library), screen: drawScreen(page, 'library') };
  if (place.screen !== 'class') return { heading: t(TOP_BAR.classes), screen: drawClassList(page) };
  return {
    heading: desk.classes.find(({ id }) => id === place.classId)?.name ?? t(TEACH.loading),
    title: t(TEACH.tabs[place.tab]),
    tabs: drawTabs(page, place),
    screen: drawScreen(page, place.tab),
  };
}

export function contentOf(page: ContentContext): Content {
  const { data, openedLink, signIn, place, t } = page;
  // A quick game needs no teacher, and works on a server that keeps no classes.
  if (place.screen === 'play')
    return { heading: t(TOP_BAR.play), screen: drawScreen(page, 'play') };
  if (place.screen === 'game')
    return { heading: t(TEACH.quickGame), hasOwnTitle: true, screen: drawScreen(page, 'game') };
  if (!data.isKnown) return { heading: t(data.problem ? TOP_BAR.classes : TEACH.loading) };
  if (openedLink.clash)
    return { heading: t(OWN_LINK.clash.title), screen: drawLinkClash(page, openedLink) };
  if (data.teacher) return { ...teachersContent(page), above: drawLinkReminder(page) };
  const stopped = html`<p class="caution" role="alert">${t(CLASS_REFUSALS.wrongLink)}</p>`;
  const above = signIn.store.read().token && !page.computer.isHere ? stopped : null;
  if (place.screen === 'library')
    return { heading: t(TOP_BAR.library), above, screen: drawNoLibrary(page) };
  return { heading: t(WELCOME.title), above, screen: drawWelcome(page) };
}
