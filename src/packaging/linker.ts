// Joins the parts of the library that a page needs into one plain script.

export interface Part {
  /** The body of a CommonJS module. */
  code: string;
  /** The parts that it requires at once. */
  needs: string[];
  /** The source modules that it may import later. */
  mayNeed: string[];
  libraries: string[];
}

export interface Library {
  parts: Record<string, Part>;
  /** The part that holds each source module which can be an entry or be imported late. */
  homes: Record<string, string>;
  /** By library. */
  licences: Record<string, string>;
  playerPage: string;
  /**
   * An ES5 function, as source. It says whether the browser is new enough, and tells the reader if not:
   * in place of each element, or of the whole page when it is given `true`.
   */
  browserCheck: string;
}

/** A late import of a part that was left out fails, as a lost download would. */
const START =
  '((parts,entries)=>{const made={},require=name=>(made[name]||parts[name](require,made[name]={}),made[name]);entries.forEach(require)})';

/** Modules are named by their path in `src`, and `without` matches the late ones to leave out. */
export function partsFor({ parts, homes }: Library, entries: string[], without: RegExp[] = []) {
  const names = new Set(entries.map((entry) => homes[entry]!));
  for (const name of names) {
    const { needs, mayNeed } = parts[name]!;
    const wanted = mayNeed.filter((path) => !without.some((barred) => barred.test(path)));
    for (const next of [...needs, ...wanted.map((path) => homes[path]!)]) names.add(next);
  }
  return names;
}

export function link(library: Library, entries: string[], without?: RegExp[]): string {
  const { parts, homes, licences } = library;
  const starts = entries.map((entry) => homes[entry]!);
  const names = partsFor(library, entries, without);
  const libraries = new Set([...names].flatMap((name) => parts[name]!.libraries));
  const notices = [...libraries].sort().map((name) => `${name}\n${licences[name]}`);
  const bodies = [...names].map(
    (name) => `${JSON.stringify(name)}(require,exports){${parts[name]!.code}\n}`,
  );
  const credits = [licences.chalkplay, ...notices].join('\n\n').replaceAll('*/', '* /');
  return `${library.browserCheck}(false)&&${START}({${bodies.join(',')}},${JSON.stringify(starts)});\n/*! ${credits}\n*/\n`;
}
