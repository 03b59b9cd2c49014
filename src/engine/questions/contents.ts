// What a teacher is told of the built-in topics and families, and samples of their questions.
import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import {
  isInLibrary,
  type Family,
  type FamilyName,
  type GraphTopic,
  type Topic,
} from './catalogue.js';
import { generate } from './generate.js';
import { ALL_TOPICS } from './library/all.js';
import type { LibraryTopicName } from './library/strands.js';
import { libraryLanguageOf, writtenQuestionOf } from './library/topic.js';
import { DEALER } from './provider.js';
import type { Bank } from './question.js';
import { samplesOf } from './variables/samples.js';
import { FAMILY_NAMES } from './wording/families.js';

const GRAPH_AGES: [number, number] = [12, 15];

export const agesOf = (topic: Topic) => ALL_TOPICS[topic as LibraryTopicName]?.ages ?? GRAPH_AGES;

export const titleOf = (family: Family, t: Translator) =>
  isInLibrary(family)
    ? writtenQuestionOf(ALL_TOPICS, family, libraryLanguageOf(t.tag)).title
    : t(FAMILY_NAMES[family.name as FamilyName<GraphTopic>]);

export function samplesOfFamily(family: Family, count: number, t: Translator, seed = ''): Bank {
  if (isInLibrary(family)) return samplesOf(DEALER.questionOf(family, t), count, seed);
  const random = Random.seeded(family.name + seed, 'sample');
  return Array.from({ length: count }, () => generate(family, random, t));
}
