// How a class's questions are marked now that its corrections have been made.
import type { Prose } from '../../../engine/questions/prose.js';
import type { Bank } from '../../../engine/questions/question.js';
import { withCorrectedKey } from '../../room/corrected.js';
import type { Queries } from '../../store/database.js';
import { likenessOfAnswer } from '../items.js';
import { correctionsOf } from '../regrade.js';

export interface PresentMarking {
  /** It has its present key. */
  question: Bank[number];
  /** The answers that stand accepted, by their likeness. */
  accepted: Map<string, Prose>;
}

/** Gives a function that applies the class's corrections to a question as it was asked. */
export async function readMarking(queries: Queries, classId: string) {
  const corrections = await correctionsOf(queries, classId);
  return (asked: Bank[number]): PresentMarking => {
    const own = corrections.filter(({ questionId }) => questionId === asked.id);
    const question = withCorrectedKey(asked, own);
    const accepted = new Map<string, Prose>();
    for (const each of own) {
      if (each.type === 'key') continue;
      const likeness = likenessOfAnswer(each.said, question.key);
      if (each.type === 'accept') accepted.set(likeness, each.said);
      else accepted.delete(likeness);
    }
    return { question, accepted };
  };
}
