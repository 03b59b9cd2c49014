// Every link and picture in the manual leads somewhere, and every page and picture is linked to.
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';

const DOCS = join(ROOT, 'docs');
const files = readdirSync(DOCS, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));
const pages = [join(ROOT, 'README.md'), ...files.filter((file) => file.endsWith('.md'))];

function readPage(page) {
  const slugger = new GithubSlugger();
  const addresses = [];
  const anchors = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), ({ type, href, text }) => {
    if (type === 'link' || type === 'image') addresses.push(href);
    if (type === 'html') addresses.push(...(text.match(/(?<=\b(src|href)=")[^"]+/g) ?? []));
    if (type === 'heading') anchors.push(slugger.slug(text));
  });
  const links = addresses
    .filter((address) => !/^\w+:/.test(address))
    .map((address) => {
      const [path, anchor] = address.split('#');
      return { address, anchor, file: path ? join(dirname(page), path) : page };
    });
  return { links, anchors };
}

const contents = new Map(pages.map((page) => [page, readPage(page)]));

for (const [page, { links }] of contents) {
  test(`the links of ${relative(ROOT, page)} lead somewhere`, () => {
    const leadsSomewhere = ({ file, anchor }) =>
      anchor ? contents.get(file)?.anchors.includes(anchor) : existsSync(file);
    const broken = links.filter((link) => !leadsSomewhere(link)).map(({ address }) => address);
    assert.deepEqual(broken, []);
  });
}

test('every page and picture is linked to from another page', () => {
  const linked = [...contents].flatMap(([page, { links }]) =>
    links.map(({ file }) => file).filter((file) => file !== page),
  );
  const orphans = files.filter((file) => !linked.includes(file));
  assert.deepEqual(
    orphans.map((file) => relative(ROOT, file)),
    [],
  );
});
