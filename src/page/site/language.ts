// The front page is written in English. An element that has words holds its translations in
// attributes, such as `data-text-es`, and this shows those of the page's language.
import { baseOf } from '../../i18n/shipped.js';
import '../browser-language.js';

const lang = baseOf(document.documentElement.lang);
const templates = [...document.querySelectorAll('template')].map(({ content }) => content);

for (const root of [document, ...templates]) {
  for (const element of root.querySelectorAll(`[data-text-${lang}]`))
    element.textContent = element.getAttribute(`data-text-${lang}`);
}

// Only the other languages are on offer.
for (const link of document.querySelectorAll<HTMLElement>('a[hreflang]'))
  link.hidden = link.lang === lang;

// A language that the visitor chose goes with them to the site's other translated pages.
if (new URLSearchParams(location.search).has('lang')) {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-translated]'))
    link.search = `lang=${lang}`;
}
