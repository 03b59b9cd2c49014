// Joins the parts of the library that a page needs into one plain script.
import type { Feature } from './features.js';
import { PARTS_EVENT } from './supplement.js';

/** A dynamic import. It is linked only into scripts that ask for its feature, game and topic, if it has any. */
export interface LateImport {
  /** The name of the part that it loads. */
  part: string;
  feature?: Feature;
  /** The game's tag. */
  game?: string;
  /** The topic of the question library that it loads. */
  topic?: string;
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
  /** The topics of the question library that it holds. */
  topics?: readonly string[];
  /** The entry that exports `fetchParts`, for a script that leaves some parts to supplements. */
  fetcher?: string;
}

/** A script that runs nothing, and only holds the parts that another left out. */
export interface Supplement extends Pick<Contents, 'features' | 'topics'> {
  base: Contents;
}

/** A minimal CommonJS loader. A late import of a part that was left out fails, as a lost download would. */
const RUN_PARTS =
  '((parts,entries)=>{const made={},require=name=>(made[name]||parts[name](require,made[name]={}),made[name]);entries.forEach(require)})';

/**
 * The same, but it asks the fetcher for a part that it lacks. Only a late import can name such a part,
 * and that is ready for a promise. `topics` says which topic a part holds, if any.
 */
const RUN_AND_FETCH_PARTS = `((parts,entries,fetcher,topics)=>{const made={},
run=name=>(made[name]||parts[name](require,made[name]={}),made[name]),
require=name=>parts[name]?run(name):run(fetcher).fetchParts(name,topics[name]).then(more=>(Object.assign(parts,more),run(name)));
entries.forEach(run)})`;

/** Gives a supplement's parts to any script that asks for them, with no global name between the two. */
const OFFER_PARTS = `(parts=>document.addEventListener(${JSON.stringify(PARTS_EVENT)},event=>Object.assign(event.detail,parts)))`;

function isWanted({ feature, game, topic }: LateImport, contents: Contents): boolean {
  if (topic && !contents.topics?.includes(topic)) return false;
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

function tableOf({ parts }: Library, names: string[]): string {
  const modules = names.map(
    (name) => `${JSON.stringify(name)}(require,exports){${parts[name]!.code}\n}`,
  );
  return `{${modules.join(',')}}`;
}

/** By the name of its part: each topic that these parts may ask for. */
function topicsByPart({ parts }: Library, names: string[]): Record<string, string> {
  const lateImports = names.flatMap((name) => parts[name]!.lateImports);
  return Object.fromEntries(
    lateImports.flatMap(({ part, topic }) => (topic ? [[part, topic]] : [])),
  );
}

export function link(library: Library, contents: Contents): string {
  const names = partsFor(library, contents);
  const given = `${tableOf(library, names)},${JSON.stringify(entryParts(library, contents))}`;
  const run = contents.fetcher
    ? `${RUN_AND_FETCH_PARTS}(${given},${JSON.stringify(library.entries[contents.fetcher])},${JSON.stringify(topicsByPart(library, names))})`
    : `${RUN_PARTS}(${given})`;
  return `${library.browserCheck}(false)&&${run};\n${licenceComment(library, names)}\n`;
}

/** The names of the parts that a supplement would add to a script. */
export function supplementParts(
  library: Library,
  { base, features, topics }: Supplement,
): string[] {
  const present = new Set(partsFor(library, base));
  const whole = { ...base, features: [...base.features, ...features], topics };
  return partsFor(library, whole).filter((name) => !present.has(name));
}

export function linkSupplement(library: Library, supplement: Supplement): string {
  const names = supplementParts(library, supplement);
  return `${OFFER_PARTS}(${tableOf(library, names)});\n${licenceComment(library, names)}\n`;
}
