// A phrase names a text without choosing its language. A translator turns it into words.

/** What fills a text's blanks. A phrase among them is put into the same language. */
export type Values = Record<string, string | number | Phrase>;

/** Texts that are translated together. The name and the keys are what a translation file uses. */
export interface Section {
  name: string;
  english: object;
}

export class Phrase {
  readonly isPhrase = true;

  constructor(
    readonly section: Section,
    /** The keys that lead to the text within its section. */
    readonly path: readonly string[],
    readonly values?: Values,
  ) {}

  /** The same phrase with its blanks decided, for code that does not know who will read it. */
  with(values: Values): Phrase {
    return new Phrase(this.section, this.path, values);
  }
}

/** A page may load the library twice, and `instanceof` would not know the other copy's phrases. */
export const isPhrase = (value: unknown): value is Phrase => !!(value as Phrase | null)?.isPhrase;

/** A group of texts, with a phrase in place of each. */
export type Phrases<Texts> = Texts extends string
  ? Phrase
  : { [Key in keyof Texts]: Phrases<Texts[Key]> };

/** A copy of a group, in which `change` has replaced everything that is not itself a group. */
export function mapGroup(
  group: unknown,
  change: (item: unknown, path: string[]) => unknown,
  path: string[] = [],
): unknown {
  if (!group || typeof group !== 'object' || isPhrase(group)) return change(group, path);
  const entries = Object.entries(group).map(
    ([key, item]) => [key, mapGroup(item, change, [...path, key])] as const,
  );
  return Array.isArray(group) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/**
 * Declares English texts, and gives a phrase for each. Several files may add to one section, as
 * each game adds its own title.
 */
export function wording<Texts extends object>(name: string, english: Texts): Phrases<Texts> {
  const section = { name, english };
  return mapGroup(english, (_, path) => new Phrase(section, path)) as Phrases<Texts>;
}
