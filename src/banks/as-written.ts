// A bank's question with variables holds both what its teacher wrote and one sample of it.
import type { BankQuestion, Template } from '../engine/questions/question.js';
import { dealTemplate } from '../engine/questions/variables/deal.js';
import { Random } from '../engine/random.js';

type Texts = Pick<BankQuestion, 'prompt' | 'key' | 'working'>;

/** Gives a question's texts as its teacher wrote them, with any `[[a*b]]` still to be worked out. */
export function asWritten(question: BankQuestion): Texts {
  if (!question.template) return question;
  const { prompt, key, explanation } = question.template;
  return { prompt, key, working: explanation.length ? [explanation] : [] };
}

/** Gives the question another template, and a sample to match. The variables must be the same. */
export function withTemplate(question: BankQuestion, template: Template): BankQuestion {
  const random = Random.seeded(question.id, 'sample');
  const { prompt, key, answer, working } = dealTemplate({ ...question, template }, random);
  return { ...question, prompt, key, answer, working, template };
}
