// Lays translations over the English. They come from pages and devices, so none is trusted to fit.
import type { Section } from '../engine/phrase.js';
import {
  BLANKS,
  isPlural,
  translatorFor,
  type Language,
  type Translation,
  type Translator,
} from '../engine/translator.js';

const LONGEST_TEXT = 1000;

/** The rules themselves take words from these sections, so a server needs them. */
export const RULES_SECTIONS = [
  'engine',
  'marking',
  'answers',
  'coordinateQuestions',
  'functionQuestions',
  'lineQuestions',
];

const isGroup = (value: unknown): value is Translation => typeof value === 'object' && !!value;

const countOf = (sign: string, text: string) => text.split(sign).length - 1;

/** Says why a text cannot stand in for the English, if it cannot. */
function faultIn(text: unknown, english: string): string | undefined {
  if (typeof text !== 'string') return 'should be text';
  if (text.length > LONGEST_TEXT) return `is over ${LONGEST_TEXT} characters`;
  if (countOf('`', text) % 2) return 'has a backtick that is not closed';
  const known = [...english.matchAll(BLANKS)];
  for (const [blank, name, choices] of text.matchAll(BLANKS)) {
    const same = known.filter(([, each]) => each === name);
    if (!same.length) return `has ${blank}, and the English has no {${name}}`;
    if (choices === undefined || isPlural(choices)) continue;
    const isAlike = ([, , others]: RegExpMatchArray) =>
      others && !isPlural(others) && countOf('|', others) === countOf('|', choices);
    if (!same.some(isAlike)) return `has ${blank}, which needs “other:” or the English’s choices`;
  }
  return undefined;
}

/**
 * Gives a copy of the English in which each text is the last of the given ones that fits, if any
 * does.
 */
function overlay(
  english: unknown,
  given: unknown[],
  path: string,
  onFault: (fault: string) => void,
): unknown {
  const fits = (each: unknown) => {
    if (each === undefined) return false;
    const shapeFault = isGroup(each) ? undefined : 'should be a group of texts';
    const fault = typeof english === 'string' ? faultIn(each, english) : shapeFault;
    if (fault) onFault(`${path} ${fault}`);
    return !fault;
  };
  const fitting = given.filter(fits);
  if (!isGroup(english)) return fitting.at(-1) ?? english;
  const entries = Object.entries(english).map(([key, value]) => {
    const within = fitting.map((group) => (group as Translation)[key]);
    return [key, overlay(value, within, `${path}.${key}`, onFault)] as const;
  });
  return Array.isArray(english) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function usableTag(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0]!;
  } catch {
    return 'en';
  }
}

/**
 * A text that does not fit is reported to `onFault` when its section is first read, and is not
 * used.
 */
export function createTranslator(
  { tag, translations }: Language,
  onFault: (fault: string) => void = () => {},
): Translator {
  const sections = new Map<Section, unknown>();
  return translatorFor({ tag: usableTag(tag), translations }, (section) => {
    if (!sections.has(section)) {
      const { name, english } = section;
      const given = translations.map((translation) => translation[name]);
      sections.set(section, overlay(english, given, name, onFault));
    }
    return sections.get(section);
  });
}
