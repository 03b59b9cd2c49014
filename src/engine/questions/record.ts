// What is recorded of each answer, and the feedback, scores and reviews that are made from that.
import { copy } from '../copy.js';
import type { Level } from './levels.js';
import { plainText, type Prose } from './prose.js';
import {
  pose,
  solutionOf,
  type Posed,
  type Question,
  type Response,
  type WorkedAnswer,
} from './question.js';

/** A settled question. */
export interface Mark {
  question: Question;
  /** It is null if time ran out. */
  response: Response | null;
  /** How the response was read. */
  said?: Prose;
  /** What is said about that particular wrong answer. */
  advice?: Prose;
  correct: boolean;
  ms: number;
  /** In a sprint: the pupil had been shown it before, so it does not count toward accuracy. */
  isRepeat?: boolean;
}

/** The one happening that every game with questions reports in the same way. */
export interface Answered {
  type: 'answer';
  player: number;
  question: { id: string; topic: string; level: Level; prompt: string };
  response: Response | null;
  correct: boolean;
  timedOut: boolean;
  ms: number;
}

/** What may be seen of a settled question. Only the verdict is always known. */
export interface Feedback extends Partial<Pick<Mark, 'response' | 'said' | 'advice'>> {
  correct: boolean;
  solution?: WorkedAnswer;
}

export interface Missed extends Feedback {
  question: Omit<Posed, 'kind'>;
}

/** How one player did. */
export interface Review {
  topics: { topic: string; right: number; asked: number }[];
  missed: Missed[];
  /** What the game counts besides, such as moves. */
  figures?: Record<string, number>;
}

interface Judged {
  question: { topic: string };
  correct: boolean;
}

export const countRight = (marks: readonly Judged[]) =>
  marks.filter(({ correct }) => correct).length;

export function answered(player: number, { question, response, correct, ms }: Mark): Answered {
  const { id, topic, level, prompt } = question;
  return {
    type: 'answer',
    player,
    question: { id, topic, level, prompt: plainText(prompt) },
    response: copy(response),
    correct,
    timedOut: response === null,
    ms,
  };
}

export function feedbackOn({ question, correct, response, said, advice }: Mark): Feedback {
  return { correct, response, said, advice, solution: solutionOf(question) };
}

/** Dividing by at least `least` stops one lucky answer and an early exit from being full marks. */
export function accuracy(marks: readonly Mark[], least: number): number | null {
  const outOf = Math.max(marks.length, least);
  return outOf ? countRight(marks) / outOf : null;
}

export function tallyTopics(marks: readonly Judged[]): Review['topics'] {
  return [...new Set(marks.map(({ question }) => question.topic))].sort().map((topic) => {
    const onTopic = marks.filter(({ question }) => question.topic === topic);
    return { topic, right: countRight(onTopic), asked: onTopic.length };
  });
}

export function reviewOf(marks: readonly Mark[]): Review {
  return {
    topics: tallyTopics(marks),
    missed: marks
      // A compacted save keeps some marks without their questions.
      .filter(({ correct, question }) => !correct && question.prompt.length)
      .map((mark) => ({ question: pose(mark.question), ...feedbackOn(mark) })),
  };
}
