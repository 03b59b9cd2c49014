// Works out what each dynamic import belongs to, from the tables in src/packaging/features.ts.
import { basename, dirname, join } from 'node:path';
import { NO_MAP } from './source-maps.js';

/** Gives a map from a module's path to its `{ feature, game, topic }`. Any other module is always wanted. */
export async function readOwners(lib, games) {
  const {
    FEATURE_OF_MODULE,
    FEATURE_OF_FOLDER,
    FEATURE_OF_GAME_MODULE,
    FEATURE_OF_LOAD,
    TOPICS_FOLDER,
  } = await lib.import('packaging/features');
  const owners = new Map();
  for (const [folder, feature] of Object.entries(FEATURE_OF_FOLDER))
    for (const path of lib.pathsIn(folder)) owners.set(path, { feature });
  for (const path of lib.pathsIn(TOPICS_FOLDER)) owners.set(path, { topic: basename(path) });
  for (const [path, feature] of Object.entries(FEATURE_OF_MODULE)) owners.set(path, { feature });
  for (const { definition, folder, loads } of games) {
    const game = definition.tag;
    for (const [path, feature] of Object.entries(FEATURE_OF_GAME_MODULE))
      owners.set(`games/${folder}/${path}`, { feature, game });
    for (const [key, path] of Object.entries(loads))
      owners.set(path, { feature: FEATURE_OF_LOAD[key], game });
  }
  return owners;
}

/**
 * A Rollup plugin that fails the build if a table names a module that is not imported dynamically.
 * Otherwise a module that was renamed would quietly become part of every package.
 */
export function checkFeatureTables(lib, games) {
  return {
    name: 'check-feature-tables',
    async buildEnd(error) {
      if (error) return;
      const { FEATURE_OF_MODULE, FEATURE_OF_GAME_MODULE } = await lib.import('packaging/features');
      const isLate = (path) => this.getModuleInfo(lib.fileOf(path))?.dynamicImporters.length;
      const isLateInAGame = (path) => games.some(({ folder }) => isLate(`games/${folder}/${path}`));
      const stale = [
        ...Object.keys(FEATURE_OF_MODULE).filter((path) => !isLate(path)),
        ...Object.keys(FEATURE_OF_GAME_MODULE).filter((path) => !isLateInAGame(path)),
      ];
      if (stale.length)
        this.error(`src/packaging/features.ts names what is never imported late: ${stale}`);
    },
  };
}

const LEFT_OUT = '\0left-out';
const LEFT_OUT_CODE = "throw new Error('This feature is not in this bundle.');";

/** A Rollup plugin that makes the dynamic imports of every other feature fail, and leaves their code out. */
export function onlyFeatures(features, lib, owners) {
  return {
    name: 'only-features',
    load: (id) => (id === LEFT_OUT ? { code: LEFT_OUT_CODE, map: NO_MAP } : null),
    resolveDynamicImport(source, importer) {
      if (typeof source !== 'string' || !importer.startsWith(lib.folder)) return null;
      const feature = owners.get(lib.pathOf(join(dirname(importer), source)))?.feature;
      return feature && !features.includes(feature) ? LEFT_OUT : null;
    },
  };
}
