import { currentLanguage, type Language } from './language.js';

export type Values = Record<string, string | number>;

export const BLANKS = /\{(\w+)(?:\|([^}]*))?\}/g;

export const isPlural = (choices: string) => /(^|\|)other:/.test(choices);

/** By language and not by tag, so that a server keeps none for a room that has closed. */
const formats = new WeakMap<Language, [Intl.NumberFormat, Intl.PluralRules]>();

/** Making them takes far longer than using them. */
function currentFormats() {
  const language = currentLanguage();
  if (!formats.has(language))
    formats.set(language, [
      new Intl.NumberFormat(language.tag, { useGrouping: 'min2' }),
      new Intl.PluralRules(language.tag),
    ]);
  return formats.get(language)!;
}

/** `Intl` is slow to start, and plain English mostly does without it. */
export const isPlainEnglish = () => currentLanguage().tag === 'en';

export const numeral = (value: number) =>
  isPlainEnglish() && /^\d{1,4}$/.test(String(value))
    ? String(value)
    : currentFormats()[0].format(value);

function formOf(value: number): string {
  if (!isPlainEnglish()) return currentFormats()[1].select(value);
  return value === 1 ? 'one' : 'other';
}

function choose(choices: string, value: number): string | undefined {
  const all = choices.split('|');
  if (!isPlural(choices)) return all[value];
  const forms = Object.fromEntries(all.map((choice) => choice.split(/:(.*)/s)));
  return forms[formOf(value)] ?? forms.other;
}

/**
 * Fills `{name}` with its value, `{name|a|b}` with the choice at that value's index, and
 * `{name|one:a|other:b}` with the choice for that value's plural form.
 */
export function fill(template: string, values: Values): string {
  return template.replace(BLANKS, (_, name: string, choices?: string) => {
    const value = values[name];
    const text = choices && value !== undefined ? choose(choices, Number(value)) : value;
    if (text === undefined) throw new RangeError(`Nothing to put for "${name}" in: ${template}`);
    return typeof text === 'number' ? numeral(text) : text;
  });
}
