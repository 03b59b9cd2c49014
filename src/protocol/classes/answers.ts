// A class's answers one by one, and the record of its corrections.
import type { Prose } from '../../engine/questions/prose.js';
import type { Bank, Response } from '../../engine/questions/question.js';
import type { AnswerKey, Correction, CorrectionEffect } from './corrections.js';
import type { Attempt } from './records.js';

/** Pupils can type anything, and each is dealt their own numbers, so only so many are listed. */
export const MOST_LISTED = { dealings: 30, answers: 100 };

export interface GivenAnswer {
  /** An index into the `questions` that come with it. */
  question: number;
  /** It is null if time ran out. */
  response: Response | null;
  /** How the response was read. */
  said?: Prose;
  isCorrect: boolean;
  /** A teacher has accepted it, whatever the key says. */
  isAccepted: boolean;
  /** The pupil had been shown the question before in this attempt. */
  isRepeat: boolean;
  ms: number;
  answeredAt: number;
}

export interface AnsweredAttempt extends Attempt {
  assignmentId: string;
  /** It is the one that gives the pupil's mark. */
  counts: boolean;
  answers: GivenAnswer[];
}

export interface PupilAnswers {
  /** By assignment, and within one the earliest comes first. */
  attempts: AnsweredAttempt[];
  /** Each has its present key. */
  questions: Bank;
  /** What every pasted list has said of the pupil, by its columns' headers. An export needs it all. */
  cells: Record<string, string>;
}

/** The answers to one question that are alike. */
export interface AnswerGroup {
  said: Prose;
  count: number;
  /** Answers that read the same can differ in how they were written, and so in their marks. */
  rightCount: number;
  isAccepted: boolean;
}

/** A question as it was asked: with one set of numbers, if it has many. */
export interface Dealing {
  /** It has its present key. */
  question: Bank[number];
  /** The commonest comes first. */
  groups: AnswerGroup[];
  unlistedGroups: number;
  timedOut: number;
}

export interface QuestionAnswers {
  /** The most missed comes first. */
  dealings: Dealing[];
  unlistedDealings: number;
}

export interface CorrectionRecord extends CorrectionEffect {
  madeAt: number;
  correction: Correction;
  /** As it was before. It is absent once all the work that asked it has been deleted. */
  question?: Pick<Bank[number], 'prompt'> & AnswerKey;
}

export interface AnswerCalls {
  /** Without an assignment, it gives all of the pupil's work. */
  readPupilAnswers(input: {
    classId: string;
    pupilId: string;
    assignmentId?: string;
  }): PupilAnswers;
  /** It counts every answer, from every attempt. */
  readQuestionAnswers(input: { classId: string; item: string }): QuestionAnswers;
  /** The earliest comes first. */
  readCorrections(input: { classId: string }): { corrections: CorrectionRecord[] };
}
