// How a class's questions are marked now that its corrections have been made.
import type { Prose } from '../../../engine/questions/prose.js';
import type { Bank } from '../../../engine/questions/question.js';
import type { Correction } from '../../../protocol/classes/corrections.js';
import type { Queries } from '../../store/database.js';
import { likenessOfAnswer } from '../items.js';

export interface PresentMarking {
  /** It has its present key. */
  question: Bank[number];
  /** The answers that stand accepted, by their likeness. */
  accepted: Map<string, Prose>;
}

/** Gives a function that applies the class's corrections to a question as it was asked. */
export async function readMarking(queries: Queries, classId: string) {
  const rows = await queries
    .selectFrom('corrections')
    .select('correction')
    .where('class', '=', classId)
    .orderBy('number')
    .execute();
  const corrections = rows.map(({ correction }) => JSON.parse(correction) as Correction);
  return (asked: Bank[number]): PresentMarking => {
    const own = corrections.filter(({ questionId }) => questionId === asked.id);
    let question = asked;
    for (const each of own)
      if (each.type === 'key')
        question = { ...asked, key: each.key, answer: each.answer, working: each.working };
    const accepted = new Map<string, Prose>();
    for (const each of own) {
      if (each.type === 'accept')
        accepted.set(likenessOfAnswer(each.said, question.key), each.said);
      if (each.type === 'withdraw') accepted.delete(likenessOfAnswer(each.said, question.key));
    }
    return { question, accepted };
  };
}
