// What the site's pages share: their head, their bar, and their words in each language.
import { TOP_BAR } from '../../../dist/lib/teach/top-bar-wording.js';
import { ENGLISH } from '../../../dist/lib/engine/translator.js';
import spanish from '../../../dist/lib/i18n/es/classes/index.js';
import { createTranslator } from '../../../dist/lib/i18n/translator.js';
import { escaped } from '../../../dist/lib/packaging/markup.js';

const SPANISH = createTranslator({ tag: 'es', translations: [spanish] });

/** Each language is named in its own words, for someone who reads only that one. */
const LANGUAGES = { en: 'English', es: 'Español' };

/** Joins markup, and lists of it. It escapes nothing, so text must go through `escaped`. */
export const html = (strings, ...values) =>
  String.raw({ raw: strings }, ...values.map((value) => [value].flat().join('')));

/** An element with a phrase in English, which src/page/site/language.ts can put into Spanish. */
export function say(phrase, tag = 'span', attributes = '') {
  const translation = `data-text-es="${escaped(SPANISH(phrase))}"`;
  return `<${tag} ${attributes} ${translation}>${escaped(ENGLISH(phrase))}</${tag}>`;
}

export const link = (phrase, address, attributes = '') =>
  say(phrase, 'a', `href="${escaped(address)}" ${attributes}`);

/** In this file, `root` is the way from a page up to the top of the site, such as `../`. */
export const brand = (root, address = `${root}index.html`) =>
  html`<a class="brand" href="${address}" data-translated>
    <img src="${root}assets/icon.svg" alt="" /><span>Chalkplay</span>
  </a>`;

const languageLinks = () =>
  Object.entries(LANGUAGES).map(([lang, name]) => {
    const hidden = lang === 'en' ? 'hidden' : '';
    return html`<a href="?lang=${lang}" lang="${lang}" hreflang="${lang}" ${hidden}>${name}</a>`;
  });

/** The guide is only in English, so its bar offers no other language. */
export function siteBar(root, { isInGuide = false } = {}) {
  return html`<header class="site-bar">
    ${brand(root)}
    <nav aria-label="Chalkplay">
      ${link(TOP_BAR.builder, `${root}builder.html`, 'data-translated')}
      ${link(TOP_BAR.guide, `${root}guide/index.html`, isInGuide ? 'aria-current="true"' : '')}
      ${isInGuide ? '' : languageLinks()}
    </nav>
  </header>`;
}

export const assetLinks = (root, styles) =>
  html`<link rel="icon" href="${root}assets/icon.svg" />
    <link rel="stylesheet" href="${root}assets/${styles}" />`;

export const page = (head, body) =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${head}
      </head>
      <body>
        ${body}
      </body>
    </html>`;
