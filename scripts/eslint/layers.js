// Which folder of src may import which. docs/architecture.md draws the same picture.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/run.js';

const BELOW_RUNTIME = ['engine', 'i18n', 'banks', 'hardware', 'ui', 'games', 'protocol'];
const BELOW_COMPONENTS = [...BELOW_RUNTIME, 'lms', 'packaging', 'runtime', 'authoring'];

/** For each folder, the others that it may import. Each names only folders that come before it. */
export const MAY_IMPORT = {
  engine: [],
  i18n: ['engine'],
  banks: ['engine'],
  'questions.ts': ['engine', 'banks'],
  hardware: ['engine'],
  lms: ['engine'],
  ui: ['engine', 'i18n'],
  games: ['engine', 'i18n', 'hardware', 'ui'],
  protocol: ['engine', 'games'],
  packaging: ['engine', 'i18n', 'banks', 'lms', 'games'],
  server: ['engine', 'i18n', 'banks', 'games', 'protocol'],
  cli: ['engine', 'banks', 'games', 'packaging', 'server'],
  runtime: BELOW_RUNTIME,
  authoring: ['engine', 'i18n', 'banks', 'ui', 'games', 'packaging'],
  components: BELOW_COMPONENTS,
  teach: [...BELOW_COMPONENTS, 'components'],
  learn: [...BELOW_RUNTIME, 'runtime'],
  page: [...BELOW_COMPONENTS, 'components', 'teach', 'learn'],
  'index.ts': ['ui', 'components'],
  frameworks: ['ui', 'runtime', 'index.ts'],
};

/** These run in Node too, so they import no Lit. */
export const WITHOUT_DOM = [
  'engine',
  'i18n',
  'banks',
  'questions.ts',
  'lms',
  'protocol',
  'packaging',
  'server',
  'cli',
];

/** Only these may import Node's own modules. */
export const WITH_NODE = ['server', 'cli'];

/** The files that gather every game, and so may import each. */
export const GATHERERS = ['index.ts', 'engine/index.ts', 'games/index.ts'];

const GAME_FOLDERS = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The game that a path in src belongs to, if any. A game's tag starts with the name of its folder. */
export function gameOf(path) {
  const [layer, folder] = path.split('/');
  if (!['engine', 'games', 'components'].includes(layer)) return undefined;
  return GAME_FOLDERS.find((game) => folder === game || folder.startsWith(`${game}-`));
}
