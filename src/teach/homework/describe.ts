// Homework's terms, each in a few words.
import type { Translator } from '../../engine/translator.js';
import type { HomeworkTask, HomeworkTerms } from '../../protocol/classes/records.js';
import { HOMEWORK, HOMEWORK_FORM } from './wording.js';

export const describeTask = ({ goal, questions, hasReview }: HomeworkTask, t: Translator) => [
  ...(goal ? [t(HOMEWORK.goal, { count: goal })] : []),
  ...(questions ? [t(HOMEWORK.questions, { count: questions })] : []),
  ...(hasReview ? [t(HOMEWORK_FORM.review)] : []),
];

export const describeAttempts = ({ attempts, counts }: HomeworkTerms, t: Translator) =>
  attempts > 1 ? t(HOMEWORK.attempts[counts], { count: attempts }) : t(HOMEWORK.oneAttempt);

export const describeLateWork = ({ takesLateWork }: HomeworkTerms, t: Translator) =>
  t(takesLateWork ? HOMEWORK.takesLate : HOMEWORK.refusesLate);
