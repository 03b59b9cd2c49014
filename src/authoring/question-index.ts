import type { BankQuestion, Import, QuestionSet } from './draft.js';
import { importsToList } from './import-list.js';
import { lacksPicture, offeredFormOf } from './question-facts.js';
import { doubtedQuestions } from './warnings.js';

/** A question set as its lists show it. */
export interface QuestionIndex {
  questionSet: QuestionSet;
  /** Those that need attention come first: for want of a picture, for a warning, and then for a form. */
  questions: BankQuestion[];
  lackingPictures: number;
  doubted: BankQuestion[];
  /** Their words ask for a form that their keys do not require. */
  offered: BankQuestion[];
  imports: Import[];
}

export function indexOf(questionSet: QuestionSet): QuestionIndex {
  const lacking = questionSet.questions.filter(lacksPicture);
  const doubted = doubtedQuestions(questionSet);
  const offered = questionSet.questions.filter((each) => offeredFormOf(each));
  return {
    questionSet,
    questions: [...new Set([...lacking, ...doubted, ...offered, ...questionSet.questions])],
    lackingPictures: lacking.length,
    doubted,
    offered,
    imports: importsToList(questionSet),
  };
}
