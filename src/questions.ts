// Reads and marks questions, for a program that plays them with the engine. It needs no DOM.
import { readBank } from './banks/index.js';
import { attachPictures } from './engine/questions/carried-pictures.js';
import { dealTopics } from './engine/questions/deal-topics.js';
import { markResponse } from './engine/questions/marking/response.js';
import type { Bank, Response } from './engine/questions/question.js';
import { ENGLISH } from './engine/translator.js';

/** Its insides are private. Give a list of them to the engine as `bank`. */
export type Question = Bank[number];

/** Something about one place in a file. */
export interface Remark {
  where: string;
  reason: string;
}

export interface QuestionFile {
  format: string;
  questions: Question[];
  /** The questions that cannot be played. */
  skipped: Remark[];
  /** The questions that can be played, but not quite as they were written. */
  warnings: Remark[];
}

export interface QuestionVerdict {
  verdict: 'correct' | 'wrong' | 'unreadable';
  /** Why an answer is unreadable. Such an answer is no attempt. */
  reason?: string;
}

/**
 * Reads a file's bytes or text, or data in the JSON form, and tells the format from the content. It
 * rejects with a `bad-questions` error only when nothing can be read.
 */
export async function readQuestions(source: string | object): Promise<QuestionFile> {
  const { format, questions, skipped, warnings, pictures } = await readBank(source);
  const remarks = warnings.map(({ where, reason }) => ({ where, reason }));
  return { format, questions: attachPictures(questions, pictures), skipped, warnings: remarks };
}

/** Marks typed text, a choice by its text or its number from 0, or a list of those. */
export async function markQuestion(
  question: Question,
  response: Response | number,
): Promise<QuestionVerdict> {
  const marked = markResponse(question, response, ENGLISH);
  if ('reason' in marked) return { verdict: 'unreadable', reason: marked.reason };
  return { verdict: marked.correct ? 'correct' : 'wrong' };
}

/** Gives built-in questions as a bank. It rejects with a `bad-setting` error for an unknown name. */
export async function loadTopics(topics: readonly string[]): Promise<Question[]> {
  return dealTopics(topics, ENGLISH);
}
