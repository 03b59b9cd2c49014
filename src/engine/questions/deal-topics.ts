import { Random } from '../random.js';
import type { Translator } from '../translator.js';
import { FAMILIES, readTopics } from './catalogue.js';
import { generate } from './generate.js';
import type { Question } from './question.js';

const DEALS_A_FAMILY = 40;

/** Deals built-in topics as a bank. It is the same every time, so a saved match finds it again. */
export function dealTopics(topics: readonly string[], t: Translator): Question[] {
  const names = readTopics({ topics });
  const questions = FAMILIES.filter(({ name }) => names.includes(name)).flatMap((family) => {
    const random = Random.seeded(family.name, 'bank');
    return Array.from({ length: DEALS_A_FAMILY }, () => generate(family, random, t));
  });
  return [...new Map(questions.map((question) => [question.id, question])).values()];
}
