import { isPhrase, mapGroup, type Phrase, type Section, type Values } from './phrase.js';

/** Sections of wording by name. Any section or text may be left out. */
export type Translation = Record<string, unknown>;

/** A language as plain data, which can be sent to a server and stored. */
export interface Language {
  /** A tag that `Intl` accepts, such as `es-MX`. */
  tag: string;
  /** Where two have the same text, the later one wins. */
  translations: Translation[];
}

/** A group of phrases, with words in place of each. */
export type Translated<Group> = Group extends Phrase
  ? string
  : Group extends object
    ? { [Key in keyof Group]: Translated<Group[Key]> }
    : Group;

/** Gives words in one language. Whatever needs words is passed one, by convention named `t`. */
export interface Translator extends Readonly<Language> {
  /**
   * Translates a phrase, or each phrase in a group. Without values, blanks are left as they are.
   */
  <Group>(phrases: Group, values?: Values): Translated<Group>;
  /**
   * Fills `{name}` with its value, `{name|a|b}` with the choice at that value's index, and
   * `{name|one:a|other:b}` with the choice for that value's plural form.
   */
  fill(template: string, values: Values): string;
  number(value: number): string;
}

export const BLANKS = /\{(\w+)(?:\|([^}]*))?\}/g;

export const isPlural = (choices: string) => /(^|\|)other:/.test(choices);

/** `textsOf` gives a section in the language, in the same shape as its English. */
export function translatorFor(
  { tag, translations }: Language,
  textsOf: (section: Section) => unknown,
): Translator {
  // `Intl` is slow to start, so it is made on first use, and plain English mostly does without it.
  const isPlainEnglish = tag === 'en';
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  function number(value: number): string {
    if (isPlainEnglish && /^\d{1,4}$/.test(String(value))) return String(value);
    numbers ??= new Intl.NumberFormat(tag, { useGrouping: 'min2' });
    return numbers.format(value);
  }

  function pluralFormOf(value: number): string {
    if (isPlainEnglish) return value === 1 ? 'one' : 'other';
    plurals ??= new Intl.PluralRules(tag);
    return plurals.select(value);
  }

  function choose(choices: string, value: number): string | undefined {
    const all = choices.split('|');
    if (!isPlural(choices)) return all[value];
    const forms = Object.fromEntries(all.map((choice) => choice.split(/:(.*)/s)));
    return forms[pluralFormOf(value)] ?? forms.other;
  }

  function fill(template: string, values: Values): string {
    return template.replace(BLANKS, (_, name: string, choices?: string) => {
      const value = values[name];
      const text = choices && value !== undefined ? choose(choices, Number(value)) : value;
      if (text === undefined) throw new RangeError(`Nothing to put for "${name}" in: ${template}`);
      if (isPhrase(text)) return textOf(text);
      return typeof text === 'number' ? number(text) : text;
    });
  }

  function textOf(phrase: Phrase, values = phrase.values): string {
    let text = textsOf(phrase.section);
    for (const key of phrase.path) text = (text as Translation)[key];
    return values ? fill(text as string, values) : (text as string);
  }

  function translate<Group>(phrases: Group, values?: Values) {
    const translated = mapGroup(phrases, (item) => (isPhrase(item) ? textOf(item, values) : item));
    return translated as Translated<Group>;
  }

  return Object.assign(translate, { tag, translations, fill, number });
}

export const ENGLISH = translatorFor({ tag: 'en', translations: [] }, ({ english }) => english);
