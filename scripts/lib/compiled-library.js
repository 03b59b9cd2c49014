// The source, compiled file by file into dist/lib, and what the rest of the build reads from it.
import { build } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseAst } from 'rollup/parseAst';
import { ROOT } from './run.js';
import { nodesIn } from './syntax.js';

/** This only strips types, so that bundling need not wait for tsc to check them. */
export async function compile(folder) {
  const source = join(ROOT, 'src');
  const entryPoints = readdirSync(source, { recursive: true })
    .filter((path) => /\.[jt]s$/.test(path) && !path.endsWith('.d.ts'))
    .map((path) => join(source, path));
  await build({
    entryPoints,
    outbase: source,
    outdir: folder,
    target: 'es2021',
    // The command uses it, and only runs in Node.
    supported: { 'top-level-await': true },
    charset: 'utf8',
    sourcemap: true,
  });
}

/** Names each module by its path in the folder, with no extension, such as `engine/match`. */
export class CompiledLibrary {
  constructor(folder) {
    this.folder = folder;
  }

  fileOf(path) {
    return join(this.folder, `${path}.js`);
  }

  pathOf(file) {
    return relative(this.folder, file).replaceAll(sep, '/').replace(/\.js$/, '');
  }

  /** The path of every module in a folder, at any depth. */
  pathsIn(folder) {
    return readdirSync(join(this.folder, folder), { recursive: true })
      .filter((name) => name.endsWith('.js'))
      .map((name) => this.pathOf(join(this.folder, folder, name)));
  }

  import(path) {
    return import(pathToFileURL(this.fileOf(path)));
  }

  /** Every public tag. */
  get tags() {
    return readdirSync(join(this.folder, 'components')).filter((name) =>
      existsSync(this.fileOf(`components/${name}/index`)),
    );
  }

  /**
   * The games of the list, in its order. Each has its `definition`, the name of its `folder` in
   * `games`, and in `loads` the path of the module behind each key of the definition's `load`.
   */
  async readGames() {
    const { GAMES } = await this.import('games/index');
    const folders = new Map();
    for (const folder of readdirSync(join(this.folder, 'games'))) {
      const path = `games/${folder}/definition`;
      if (!existsSync(this.fileOf(path))) continue;
      for (const exported of Object.values(await this.import(path))) folders.set(exported, folder);
    }
    return GAMES.map((definition) => {
      const folder = folders.get(definition);
      if (!folder)
        throw new Error(`No games/FOLDER/definition exports the game "${definition.tag}".`);
      return { definition, folder, loads: this.#loadsOf(definition, folder) };
    });
  }

  #loadsOf({ tag, load }, folder) {
    const code = readFileSync(this.fileOf(`games/${folder}/definition`), 'utf8');
    const loads = {};
    for (const [node, ancestors] of nodesIn(parseAst(code))) {
      if (node.type !== 'ImportExpression') continue;
      const key = ancestors.find(({ type }) => type === 'Property')?.key.name;
      loads[key] = posix.join('games', folder, node.source.value).replace(/\.js$/, '');
    }
    const missing = Object.keys(load).find((key) => !loads[key]);
    if (missing) throw new Error(`"${tag}": load.${missing} must hold its own dynamic import.`);
    return loads;
  }
}
