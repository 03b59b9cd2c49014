// Tells which source files a page has downloaded, going by the maps of the module's parts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/run.js';

/** The readers that a CSV has no use for. */
export const OTHER_READERS = /^banks\/(lms-|qti\/|moodle\/xml|sheets\/xlsx|rare\/)|numfmt/;

/** Gives each by its path in `src`. Only a part of the module has any. */
export function sourcesOf(address) {
  const [part] = /dist\/parts\/.*\.js$/.exec(address) ?? [];
  if (!part) return [];
  const { sources } = JSON.parse(readFileSync(join(ROOT, `${part}.map`), 'utf8'));
  return sources.map((source) => source.replace(/^(\.\.\/)+(src\/)?/, ''));
}

/** Gives a list that grows as the page, or any worker of its own, downloads parts. */
export function watchSources(page) {
  const sources = [];
  page.on('request', (request) => sources.push(...sourcesOf(request.url())));
  return sources;
}
