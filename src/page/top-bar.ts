// The bar at the top of each of the teacher's pages. `teacher.css` styles it.
import { ENGLISH } from '../engine/translator.js';
import { topBar } from '../i18n/es/classes/top-bar.js';
import { createTranslator } from '../i18n/translator.js';
import { TOP_BAR } from '../teach/top-bar-wording.js';
import './browser-language.js';

type LinkName = Exclude<keyof typeof TOP_BAR, 'label'>;

const { lang } = document.documentElement;
const t = lang.startsWith('es') ? createTranslator({ tag: lang, translations: [topBar] }) : ENGLISH;

/**
 * Whoever hosts the page says so with `data-home`, which is `server` or `site`. A page that was
 * saved as a file keeps that mark, but has no other pages beside it.
 */
function addressesAround({ dataset }: HTMLElement): Partial<Record<LinkName, string>> {
  if (!location.protocol.startsWith('http')) return {};
  // The query may name the page's language.
  const query = location.search;
  const builder = `builder.html${query}`;
  if (dataset.home === 'site') return { home: `index.html${query}`, builder, guide: dataset.guide };
  if (dataset.home !== 'server') return {};
  return {
    play: `teach${query}#play`,
    classes: `teach${query}#classes`,
    library: `teach${query}#library`,
    builder,
  };
}

/** Adds the links to the name that the page has put in it. `current` names the link to mark. */
class TopBar extends HTMLElement {
  static observedAttributes = ['current'];

  private readonly links = Object.entries(addressesAround(this)).map(([name, href]) =>
    Object.assign(document.createElement('a'), {
      id: `to-${name}`,
      href,
      textContent: t(TOP_BAR[name as LinkName]),
    }),
  );

  connectedCallback() {
    if (!this.links.length) return;
    const nav = document.createElement('nav');
    nav.setAttribute('aria-label', t(TOP_BAR.label));
    nav.append(...this.links);
    this.append(nav);
    this.markCurrent();
  }

  attributeChangedCallback() {
    this.markCurrent();
  }

  private markCurrent(): void {
    // The builder's page is also a file to download, so its bar has no attributes of its own.
    const current = this.getAttribute('current') ?? 'builder';
    for (const link of this.links)
      link.setAttribute('aria-current', link.id === `to-${current}` ? 'page' : 'false');
  }
}

// The script comes after the bar, so that the bar has its attributes and its name by now.
customElements.define('chalk-top-bar', TopBar);
