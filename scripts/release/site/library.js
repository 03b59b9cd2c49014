import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What a page may ask for by name. The rest of `dist` is for a server, or for a bundler. */
const PUBLIC = /^(chalkplay\..*js|player\.(js|html)|builder\.html|LICENSES\.txt)$/;

const SCRIPT_NAME = /[\w.-]+\.js\b/g;

const MAP_COMMENT = /\/\/# sourceMappingURL=\S+\s*$/;

/** The parts that the module can download. The others belong to a server's pages. */
function partsOfModule(dist) {
  const parts = new Set(readdirSync(join(dist, 'parts')));
  const paths = new Set(['chalkplay.js']);
  // A set's iterator also visits what is added on the way.
  for (const path of paths) {
    for (const name of readFileSync(join(dist, path), 'utf8').match(SCRIPT_NAME) ?? [])
      if (parts.has(name)) paths.add(`parts/${name}`);
  }
  return paths;
}

/**
 * The content of each file in `dist` that works with no server, by its path there. Source maps are
 * left out, as they are larger than all the rest, and so no script names one.
 */
export function browserFilesIn(dist) {
  const paths = [
    ...readdirSync(dist).filter((name) => PUBLIC.test(name)),
    ...readdirSync(join(dist, 'translations')).map((name) => `translations/${name}`),
    ...partsOfModule(dist),
  ];
  const read = (path) => readFileSync(join(dist, path), 'utf8').replace(MAP_COMMENT, '');
  return Object.fromEntries(paths.map((path) => [path, read(path)]));
}
