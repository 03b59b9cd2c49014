// The reports of a class, and the calls that give them. Pupils who are waiting are in none.
import type { Prose } from '../../engine/questions/prose.js';
import type { Bank } from '../../engine/questions/question.js';
import type { Assignment, Attempt } from './records.js';

export const REPORT_LIMITS = {
  /** How many of the most missed questions come with a report. */
  questions: 10,
  /** How many more can be asked for in one call. */
  questionsACall: 100,
  /** For each question. */
  wrongAnswers: 5,
  weeks: 520,
};

/** The numbers by which questions and pupils are judged. The page states each rule with them. */
export const JUDGING = {
  /** A question that was asked fewer times is listed after the others that were missed. */
  leastAskings: 5,
  /** Nothing is said of a pupil in a topic on fewer answers. */
  leastAnswers: 10,
  behindUnderPercent: 50,
  slippingByPoints: 25,
};

/** With neither field, a report covers all that the class has done. */
export interface ReportScope {
  assignmentId?: string;
  /** This week is one of them. */
  weeks?: number;
}

/** It counts first showings only, as a pupil who is asked again has just seen the answer. */
export interface Tally {
  right: number;
  asked: number;
}

/** What one pupil has done of one assignment. */
export interface Work {
  pupilId: string;
  assignmentId: string;
  counting: Attempt;
  attemptCount: number;
}

/** An item is one question of a teacher's, with all its dealings, or a whole built-in family. */
export interface ItemTally extends Tally {
  item: string;
}

export interface QuestionReport extends ItemTally {
  /**
   * A teacher's question as it was last asked, with any corrected key. For a family or a
   * template it is the dealing that was missed most.
   */
  question: Bank[number];
  /** A teacher's question with its variables, as it was when it was last dealt. */
  dealtFrom?: Bank[number];
  /** The commonest comes first. Where there are many dealings, they are those given to `question`. */
  wrongAnswers: { said: Prose; count: number }[];
  /** How many of the misses had no answer, as time ran out. */
  timeOuts: number;
}

export interface WeekTally extends Tally {
  /** Such as `2030-01-28`. An answer belongs to the week in which its attempt began. */
  monday: string;
}

/** How one pupil is doing in one topic. */
export interface Progress {
  pupilId: string;
  topic: string;
  /** The earliest comes first. A week with no answers is left out. */
  weeks: WeekTally[];
  /** The fewest of their latest weeks that hold `leastAnswers`, or else all of them. */
  lately: Tally;
  before: Tally;
  verdict: 'behind' | 'slipping' | 'steady' | 'tooFew';
}

export interface ClassReport {
  /** Those that have opened, with the earliest first. */
  assignments: Assignment[];
  /** There is none for a pupil who has not started. */
  work: Work[];
  /** Every item that was asked, with the most missed first. */
  items: ItemTally[];
  /** The first of those items, as far as they were missed at all. */
  questions: QuestionReport[];
  progress: Progress[];
  /** The server's time. */
  now: number;
}

export interface ReportCalls {
  readReport(input: ReportScope & { classId: string }): ClassReport;
  /** Gives the items in the order asked for, but for any that has no answers. */
  readQuestionReports(input: ReportScope & { classId: string; items: string[] }): {
    questions: QuestionReport[];
  };
}
