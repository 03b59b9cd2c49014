// Source maps that lead from each script back to the TypeScript. They hold the sources' text, so
// they work wherever `dist` is copied.
import { existsSync, readFileSync } from 'node:fs';

/** For a module that the build wrote, which has no source to show. */
export const NO_MAP = { mappings: '' };

/** A Rollup plugin that loads each compiled module with the map that lies beside it. */
export function compiledMaps(lib) {
  return {
    name: 'compiled-maps',
    load(id) {
      if (!id.startsWith(lib.folder)) return null;
      const map = existsSync(`${id}.map`) ? readFileSync(`${id}.map`, 'utf8') : NO_MAP;
      return { code: readFileSync(id, 'utf8'), map };
    },
  };
}

export const mapComment = (fileName) => `//# sourceMappingURL=${fileName}.map\n`;

/** An index map for a script that holds the code of these chunks, unchanged and in this order. */
export function indexMapOf(script, chunks) {
  const sections = [];
  let end = 0;
  for (const { code, map } of chunks) {
    const start = script.indexOf(code, end);
    const lines = script.slice(0, start).split('\n');
    sections.push({ offset: { line: lines.length - 1, column: lines.at(-1).length }, map });
    end = start + code.length;
  }
  return JSON.stringify({ version: 3, sections });
}
