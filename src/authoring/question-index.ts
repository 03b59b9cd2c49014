import type { BankQuestion, Import, QuestionSet } from './draft.js';
import { importsToList } from './import-list.js';
import { lacksPicture } from './question-facts.js';
import { doubtedQuestions } from './warnings.js';

/** A question set as its lists show it. */
export interface QuestionIndex {
  questionSet: QuestionSet;
  /** Those that need attention come first: for want of a picture, and then for a warning. */
  questions: BankQuestion[];
  lackingPictures: number;
  doubted: BankQuestion[];
  imports: Import[];
}

export function indexOf(questionSet: QuestionSet): QuestionIndex {
  const lacking = questionSet.questions.filter(lacksPicture);
  const doubted = doubtedQuestions(questionSet);
  return {
    questionSet,
    questions: [...new Set([...lacking, ...doubted, ...questionSet.questions])],
    lackingPictures: lacking.length,
    doubted,
    imports: importsToList(questionSet),
  };
}
