import type { Compaction } from '../compaction.js';
import { compactQuestions, expandQuestions } from '../questions/compaction.js';
import { withSprintCompaction } from '../sprint/compaction.js';
import type { QuizLadder } from './rules.js';
import { answerersOf } from './state.js';

const classic: Compaction<QuizLadder> = {
  compact: (state, detail, { questionBank }, t) =>
    compactQuestions(answerersOf(state), detail, questionBank, t),
  expand: (state, { questionBank }) => expandQuestions(answerersOf(state), questionBank),
};

export const compaction = withSprintCompaction(classic);
