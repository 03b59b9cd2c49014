// Deals the library's families, and a teacher's questions with variables.
import { Random } from '../../random.js';
import type { Family } from '../catalogue.js';
import type { Dealer } from '../draw.js';
import type { BankQuestion } from '../question.js';
import { dealTemplate, findDealing } from '../variables/deal.js';
import { templateOf } from './template.js';
import {
  libraryLanguageOf,
  writtenQuestionOf,
  type LibraryLanguage,
  type Topics,
} from './topic.js';

function bankQuestionOf(topics: Topics, family: Family, language: LibraryLanguage): BankQuestion {
  const { name: id, topic, level } = family;
  const written = writtenQuestionOf(topics, family, language);
  const template = templateOf(written);
  const heading = { id, topic, level, ...(written.seconds && { seconds: written.seconds }) };
  const sample = findDealing(heading, template, Random.seeded(id, 'sample'))!;
  return { ...sample, id, template };
}

/** `topics` is read whenever a family is asked for, so more may be added to it as they load. */
export function createDealer(topics: Topics): Dealer {
  const questions = new Map<string, BankQuestion>();
  return {
    deal: dealTemplate,
    questionOf(family, { tag }) {
      const language = libraryLanguageOf(tag);
      const name = `${language} ${family.name}`;
      if (!questions.has(name)) questions.set(name, bankQuestionOf(topics, family, language));
      return questions.get(name)!;
    },
  };
}
