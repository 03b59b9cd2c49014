// Finds built-in families by their words, and by the ages that their topics are for.
import {
  FAMILIES,
  isInLibrary,
  type Family,
  type Topic,
} from '../../engine/questions/catalogue.js';
import { agesOf, samplesOfFamily, titleOf } from '../../engine/questions/contents.js';
import { ALL_TOPICS } from '../../engine/questions/library/all.js';
import {
  LIBRARY_LANGUAGES,
  libraryLanguageOf,
  writtenQuestionOf,
  type LibraryLanguage,
} from '../../engine/questions/library/topic.js';
import { plainText } from '../../engine/questions/prose.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Filter } from './filter.js';
import { STRANDS, type Strand } from './strands.js';
import { FILTER, KEYWORDS } from './wording.js';

const WORD = /[\p{L}\p{N}]+|[%√×÷]/gu;
const FORMULA = /\[\[.*?\]\]/g;

/** Splits a text into words that have no capitals and no accents. */
const wordsIn = (text: string): string[] =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().match(WORD) ?? [];

/** A word is matched by its start, so without its ending a plural finds the singular too. */
const stemOf = (word: string) => (word.length > 4 ? word.replace(/e?s$/, '') : word);

const hasAll = (words: string[], stems: string[]) =>
  stems.every((stem) => words.some((word) => word.startsWith(stem)));

function libraryTextOf(family: Family, language: LibraryLanguage): string {
  const { title, prompt, alt = '' } = writtenQuestionOf(ALL_TOPICS, family, language);
  return `${title} ${prompt} ${alt}`.replace(FORMULA, ' ');
}

const graphTextOf = (family: Family, t: Translator) =>
  `${titleOf(family, t)} ${plainText(samplesOfFamily(family, 1, t)[0]!.prompt)}`;

/** A family's words, in the order in which they are tried. */
interface Entry {
  family: Family;
  /** Its topic's title, its own, and its prompt, in the page's language. */
  own: string[];
  /** The same, with what else teachers call its topic. */
  withKeywords: string[];
  /** Its title and its prompt in every language of the library. */
  translated: string[];
}

function entryOf(family: Family, t: Translator): Entry {
  const { topic } = family;
  const text = isInLibrary(family)
    ? libraryTextOf(family, libraryLanguageOf(t.tag))
    : graphTextOf(family, t);
  const own = wordsIn(`${topicName(topic, t)} ${text}`);
  const languages = isInLibrary(family) ? LIBRARY_LANGUAGES : [];
  return {
    family,
    own,
    withKeywords: [...own, ...wordsIn(t(KEYWORDS[topic]))],
    translated: languages.flatMap((language) => wordsIn(libraryTextOf(family, language))),
  };
}

const indexes = new WeakMap<Translator, Entry[]>();

function indexFor(t: Translator): Entry[] {
  const index = indexes.get(t) ?? FAMILIES.map((family) => entryOf(family, t));
  indexes.set(t, index);
  return index;
}

function search(words: string, t: Translator): Family[] {
  const stems = wordsIn(words).map(stemOf);
  if (!stems.length) return words.trim() ? [] : FAMILIES;
  const matching = (list: Exclude<keyof Entry, 'family'>) =>
    indexFor(t)
      .filter((entry) => hasAll(entry[list], stems))
      .map(({ family }) => family);
  const direct = matching('own');
  // A keyword stands for a whole topic, which would bury any family of it that has the very word.
  const byKeyword = matching('withKeywords').filter(
    ({ topic }) => !direct.some((family) => family.topic === topic),
  );
  const found = [...direct, ...byKeyword];
  return found.length ? found : matching('translated');
}

function suits(topic: Topic, age: number): boolean {
  const [from, to] = agesOf(topic);
  return from <= age && age <= to;
}

/** Gives the families that pass a filter, by topic. A topic that has none is left out. */
export function findFamilies({ words, age }: Filter, t: Translator): Map<Topic, Family[]> {
  const found = new Map<Topic, Family[]>();
  for (const family of search(words, t)) {
    const { topic } = family;
    if (!age || suits(topic, age)) found.set(topic, [...(found.get(topic) ?? []), family]);
  }
  return found;
}

/** Puts first the topics whose own titles have the words, and the strands that they are in. */
export function rankStrands({ words }: Filter, t: Translator): Strand[] {
  const stems = wordsIn(words).map(stemOf);
  const isNamed = (topic: Topic) => hasAll(wordsIn(topicName(topic, t)), stems);
  const namedFirst = (a: Topic, b: Topic) => Number(isNamed(b)) - Number(isNamed(a));
  return STRANDS.map(({ name, topics }) => ({ name, topics: [...topics].sort(namedFirst) })).sort(
    (a, b) => namedFirst(a.topics[0]!, b.topics[0]!),
  );
}

export function describeAges(topic: Topic, t: Translator): string {
  const [from, to] = agesOf(topic);
  return t(FILTER.ages, { from, to });
}
