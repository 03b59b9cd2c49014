// The manual as pages of the site.
import { Marked, Renderer } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { posix } from 'node:path';
import { escaped } from '../../../dist/lib/packaging/markup.js';
import { assetLinks, html, page, siteBar } from './layout.js';
import { follow, isPage, PARTS, PATHS, read } from './manual.js';

/** Where a file of the manual is on the site. The teachers' pages are at the top of the guide. */
export function guideAddress(path) {
  if (!PATHS.includes(path)) throw new Error(`The site needs docs/${path}, which is not there.`);
  const placed = path.includes('/') ? path.replace(/^teachers\//, '') : `project/${path}`;
  return `guide/${placed.replace(/README\.md$/, 'index.md').replace(/\.md$/, '.html')}`;
}

const addressFrom = (from, path) =>
  posix.relative(posix.dirname(guideAddress(from)), guideAddress(path));

/** Gives undefined for a file outside the manual, which the site does not have. */
function siteAddressOf(from, address) {
  if (/^\w+:/.test(address)) return address;
  const { path, anchor } = follow(from, address);
  return PATHS.includes(path) ? addressFrom(from, path) + anchor : undefined;
}

/** What scrolls sideways must take the focus, so that a keyboard can scroll it. */
const SCROLLS = 'tabindex="0"';

/** Each method has marked's own renderer as `this`. */
const rendererFor = (path) => ({
  link(token) {
    const href = siteAddressOf(path, token.href);
    if (!href) return this.parser.parseInline(token.tokens);
    return Renderer.prototype.link.call(this, { ...token, href });
  },
  image(token) {
    const href = siteAddressOf(path, token.href);
    return href ? Renderer.prototype.image.call(this, { ...token, href }) : escaped(token.text);
  },
  html: ({ text }) =>
    text.replace(/(?<=\b(?:src|href)=")[^"]+/g, (address) => siteAddressOf(path, address) ?? ''),
  code(token) {
    return Renderer.prototype.code.call(this, token).replace('<pre', `<pre ${SCROLLS}`);
  },
  table(token) {
    const columns = token.header.map(({ text }) => escaped(text.replace(/[`*]/g, '')));
    let cells = 0;
    const table = Renderer.prototype.table
      .call(this, token)
      .replace(/<td\b/g, () => `<td data-column="${columns[cells++ % columns.length]}"`)
      // A table's empty corner is not a heading.
      .replace(/<th><\/th>/g, '<td></td>');
    return html`<div class="wide" ${SCROLLS}>${table}</div>`;
  },
});

function pageLink(from, { path, title }) {
  const mark = path === from ? 'aria-current="page"' : '';
  return html`<a href="${addressFrom(from, path)}" ${mark}>${escaped(title)}</a>`;
}

const contentsOf = (part, from) =>
  html`<details ${part.pages.some(({ path }) => path === from) ? 'open' : ''}>
    <summary>${part.title}</summary>
    <ul>
      ${part.pages.map((each) => html`<li>${pageLink(from, each)}</li>`)}
    </ul>
  </details>`;

function guidePage({ path, title }, next) {
  const root = '../'.repeat(guideAddress(path).split('/').length - 1);
  const markdown = new Marked(gfmHeadingId(), { renderer: rendererFor(path) });
  return page(
    html`<title>${escaped(title)}: the Chalkplay guide</title>${assetLinks(root, 'guide.css')}`,
    html`${siteBar(root, { isInGuide: true })}
      <div class="guide">
        <main>
          <a class="to-contents" href="#guide-contents">All pages</a>
          <article>${markdown.parse(read(path).toString())}</article>
          ${next ? html`<p class="next">Next: ${pageLink(path, next)}</p>` : ''}
        </main>
        <nav id="guide-contents" class="contents" aria-label="The guide’s pages">
          ${PARTS.map((part) => contentsOf(part, path))}
        </nav>
      </div>`,
  );
}

/** The content of each of the guide's files, by its path on the site. */
export function guideFiles() {
  const others = PATHS.filter((path) => !isPage(path)).map((path) => [path, read(path)]);
  const pages = PARTS.flatMap((part) =>
    part.pages.map((each, at) => [each.path, guidePage(each, part.pages[at + 1])]),
  );
  return Object.fromEntries(
    [...others, ...pages].map(([path, content]) => [guideAddress(path), content]),
  );
}
