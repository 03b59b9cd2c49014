// Joins the parts of the library that a page needs into one plain script.
import type { Feature } from './features.js';

/** A dynamic import. It is linked only into scripts that ask for its feature and its game, if it has any. */
export interface LateImport {
  /** The name of the part that it loads. */
  part: string;
  feature?: Feature;
  /** The game's tag. */
  game?: string;
}

export interface Part {
  /** The body of a CommonJS module. */
  code: string;
  /** The names of the parts that it requires at once. */
  imports: string[];
  lateImports: LateImport[];
  /** The npm packages whose code it holds. */
  packages: string[];
}

export interface Library {
  parts: Record<string, Part>;
  /** The name of the part for each module that a script can start from, by its path in `src`. */
  entries: Record<string, string>;
  /** By npm package. */
  licences: Record<string, string>;
  playerPage: string;
  /**
   * An ES5 function, as source. It says whether the browser is new enough, and tells the reader if not:
   * in place of each element, or of the whole page when it is given `true`.
   */
  browserCheck: string;
}

/** What a script is to hold. */
export interface Contents {
  /** The modules that it runs, by their path in `src`. */
  entries: string[];
  features: readonly Feature[];
  /** The tag of the only game that it is for. Without this, it is for all of them. */
  game?: string;
}

/** A minimal CommonJS loader. A late import of a part that was left out fails, as a lost download would. */
const RUN_PARTS =
  '((parts,entries)=>{const made={},require=name=>(made[name]||parts[name](require,made[name]={}),made[name]);entries.forEach(require)})';

function isWanted({ feature, game }: LateImport, contents: Contents): boolean {
  if (game && contents.game && game !== contents.game) return false;
  return !feature || contents.features.includes(feature);
}

const entryParts = (library: Library, { entries }: Contents) =>
  entries.map((path) => library.entries[path]!);

/** The names of all the parts that a script with these contents needs. */
export function partsFor(library: Library, contents: Contents): string[] {
  const names = new Set(entryParts(library, contents));
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const { imports, lateImports } = library.parts[name]!;
    for (const part of imports) names.add(part);
    for (const late of lateImports) if (isWanted(late, contents)) names.add(late.part);
  }
  return [...names];
}

function licenceComment({ parts, licences }: Library, names: string[]): string {
  const packages = new Set(names.flatMap((name) => parts[name]!.packages));
  const notices = [...packages].sort().map((name) => `${name}\n${licences[name]}`);
  const text = [licences.chalkplay, ...notices].join('\n\n');
  return `/*! ${text.replaceAll('*/', '* /')}\n*/`;
}

export function link(library: Library, contents: Contents): string {
  const names = partsFor(library, contents);
  const modules = names.map(
    (name) => `${JSON.stringify(name)}(require,exports){${library.parts[name]!.code}\n}`,
  );
  const run = `${RUN_PARTS}({${modules.join(',')}},${JSON.stringify(entryParts(library, contents))})`;
  return `${library.browserCheck}(false)&&${run};\n${licenceComment(library, names)}\n`;
}
