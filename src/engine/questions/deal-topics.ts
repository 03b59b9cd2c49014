import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import { FAMILIES, isInLibrary, readTopics, type Family } from './catalogue.js';
import { generate } from './generate.js';
import { DEALER } from './provider.js';
import type { Bank } from './question.js';

/** A graph family is made by code, which a bank cannot hold, so it gives so many questions instead. */
const DEALS_A_FAMILY = 40;

function questionsOf(family: Family, t: Translator): Bank {
  if (isInLibrary(family)) return [DEALER.questionOf(family, t)];
  const random = Random.seeded(family.name, 'bank');
  return Array.from({ length: DEALS_A_FAMILY }, () => generate(family, random, t));
}

/** Gives built-in topics as a bank. It is the same every time, so a saved match finds it again. */
export function dealTopics(topics: readonly string[], t: Translator): Bank {
  const names = readTopics({ topics });
  const families = FAMILIES.filter(({ name }) => names.includes(name));
  const questions = families.flatMap((family) => questionsOf(family, t));
  return [...new Map(questions.map((question) => [question.id, question])).values()];
}
