// Finds the manual's pages and their order. A path here is relative to `docs`, with forward slashes.
import { marked } from 'marked';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { ROOT } from '../../lib/run.js';

const DOCS = join(ROOT, 'docs');

const TITLES = {
  teachers: 'For teachers',
  developers: 'For web developers',
  server: 'For whoever runs a server',
  '.': 'About the project',
};

export const PATHS = readdirSync(DOCS, { recursive: true })
  .filter((path) => statSync(join(DOCS, path)).isFile())
  .map((path) => path.replaceAll(sep, '/'))
  // A Mac leaves hidden files of its own in folders.
  .filter((path) => !posix.basename(path).startsWith('.'))
  .sort();

export const isPage = (path) => path.endsWith('.md');

export const read = (path) => readFileSync(join(DOCS, path));

/** The path that an address on a page leads to, and its `#anchor` or an empty text. */
export function follow(page, address) {
  const [, file, anchor] = /^([^#]*)(.*)$/.exec(address);
  return { path: file ? posix.join(posix.dirname(page), decodeURI(file)) : page, anchor };
}

const tokensOf = (page) => marked.lexer(read(page).toString());

/** A first page ends with a list of its folder's pages, so the last link to each gives the order. */
function pagesIn(folder) {
  const pages = PATHS.filter((path) => isPage(path) && posix.dirname(path) === folder);
  const first = posix.join(folder, 'README.md');
  if (!pages.includes(first)) return pages;
  const linked = [];
  marked.walkTokens(tokensOf(first), ({ type, href }) => {
    if (type === 'link') linked.push(follow(first, href).path);
  });
  const inOrder = linked.filter(
    (path, at) => pages.includes(path) && linked.lastIndexOf(path) === at,
  );
  return [...new Set([first, ...inOrder, ...pages])];
}

const titleOf = (page) => tokensOf(page).find(({ type }) => type === 'heading')?.text ?? page;

const folders = new Set([...Object.keys(TITLES), ...PATHS.filter(isPage).map(posix.dirname)]);

/** The manual's parts in order, each with its `title` and its `pages`. */
export const PARTS = [...folders].map((folder) => ({
  title: TITLES[folder] ?? folder,
  pages: pagesIn(folder).map((path) => ({ path, title: titleOf(path).replaceAll('`', '') })),
}));
