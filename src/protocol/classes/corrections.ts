// A teacher's changes to how a question is marked. Each applies to the whole class, past and future.
import type { Prose } from '../../engine/questions/prose.js';
import type { Bank } from '../../engine/questions/question.js';

/** The parts of a question that say what is right. */
export type AnswerKey = Pick<Bank[number], 'key' | 'answer' | 'working'>;

export type Correction = { questionId: string } & (
  | ({ type: 'key' } & AnswerKey)
  /** `said` is a pupil's answer as it was read. To withdraw it leaves it to the key again. */
  | { type: 'accept' | 'withdraw'; said: Prose }
);

/** What a correction did, or would do. */
export interface CorrectionEffect {
  /** How many answers became right, and how many became wrong. */
  gained: number;
  lost: number;
  scores: { pupilId: string; assignmentId: string; before: number | null; after: number | null }[];
}
