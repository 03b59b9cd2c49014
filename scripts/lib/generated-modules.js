// The modules that are derived from the list of games and the folders of components, so that no page
// script has to name a game.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { firstScreensOf } from './chunks.js';
import { NO_MAP } from './source-maps.js';

const json = JSON.stringify;
/** How a module in page/generated names another. */
const specifierOf = (path) => json(`../../${path}.js`);
const importOf = (path) => `import(${specifierOf(path)})`;
const listOf = (items) => `[\n${items.map((item) => `  ${item},\n`).join('')}]`;

/** Only the loader may import this, as it must share no module with anything that it loads. */
function imports(tags, games) {
  const elements = tags.map(
    (tag) => `[${json(tag)}, () => ${importOf(`components/${tag}/index`)}]`,
  );
  const screens = games.map((game) => {
    const loaders = Object.entries(firstScreensOf(game)).map(
      ([screen, paths]) => `${screen}: () => [${paths.map(importOf).join(', ')}]`,
    );
    return `[${json(game.definition.tag)}, { ${loaders.join(', ')} }]`;
  });
  return `export const ELEMENTS = new Map(${listOf(elements)});
export const FIRST_SCREENS = new Map(${listOf(screens)});`;
}

const gameElements = (games) =>
  games
    .map(({ definition }) => `import ${specifierOf(`components/${definition.tag}/index`)};`)
    .join('\n');

/** Writes the modules that src/page/generated declares. */
export function writeGeneratedModules(lib, games) {
  const modules = {
    imports: imports(lib.tags, games),
    tags: `export const ELEMENT_TAGS = ${json(lib.tags)};`,
    'game-elements': gameElements(games),
  };
  for (const [name, code] of Object.entries(modules)) {
    const file = lib.fileOf(`page/generated/${name}`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${code}\n`);
  }
}

/** A Rollup plugin that replaces src/games/summaries.ts with the values that it gives. */
export function precomputedSummaries(lib) {
  return {
    name: 'precomputed-summaries',
    async load(id) {
      if (id !== lib.fileOf('games/summaries')) return null;
      const { GAME_SUMMARIES } = await lib.import('games/summaries');
      const items = GAME_SUMMARIES.map(({ title, ...plain }) => {
        const phrase = `new Phrase(${json(title.section)}, ${json(title.path)})`;
        return `{ ...${json(plain)}, title: ${phrase} }`;
      });
      const code = `import { Phrase } from '../engine/phrase.js';
export const GAME_SUMMARIES = ${listOf(items)};`;
      return { code, map: NO_MAP };
    },
  };
}
