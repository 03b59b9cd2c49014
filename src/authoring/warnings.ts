// The doubts that a question set's files raised, and which of them the teacher has yet to look at.
import type { Remark } from '../banks/collector.js';
import type { BankQuestion, Doubts, Import, QuestionSet } from './draft.js';

/** Tells one warning from another. */
type Identify = (warning: Remark) => string;

/** A question keeps its warning when rows are added above it, so its place is no part of the warning. */
const byReason: Identify = ({ reason }) => reason;
const byPlaceAndReason: Identify = ({ where, reason }) => `${where}: ${reason}`;

function raise(raised: Remark[], { accepted }: Doubts, identify: Identify): Doubts {
  const known = new Set(accepted);
  const warnings = raised.filter((warning) => !known.has(identify(warning)));
  return { ...(warnings.length && { warnings }), ...(accepted && { accepted }) };
}

function accept<Owner extends Doubts>(owner: Owner, identify: Identify): Owner {
  const { warnings = [], accepted = [] } = owner;
  return { ...owner, warnings: undefined, accepted: [...accepted, ...warnings.map(identify)] };
}

/** A new reading's warnings take the place of the last one's, less those that were said to be fine. */
export const doubtsOfQuestion = (raised: Remark[] = [], before: Doubts = {}) =>
  raise(raised, before, byReason);

export const doubtsOfFile = (raised: Remark[], before: Doubts = {}) =>
  raise(raised, before, byPlaceAndReason);

/** A question that the teacher has edited is no longer the one that was doubted. */
export const warningsOf = ({ origins, edited }: QuestionSet, id?: string): Remark[] =>
  (id && !edited[id] && origins[id]?.warnings) || [];

export const doubtedQuestions = (questionSet: QuestionSet) =>
  questionSet.questions.filter(({ id }) => warningsOf(questionSet, id).length);

export function countWarnings(questionSet: QuestionSet): number {
  const lists = [
    ...doubtedQuestions(questionSet).map(({ id }) => warningsOf(questionSet, id)),
    ...questionSet.imports.map(({ warnings = [] }) => warnings),
  ];
  return lists.reduce((sum, { length }) => sum + length, 0);
}

/** Gives the change by which the teacher says that these questions are fine. */
export function acceptQuestions(questionSet: QuestionSet, questions: BankQuestion[]) {
  const origins = { ...questionSet.origins };
  for (const { id } of questions) origins[id] = accept(origins[id]!, byReason);
  return { origins };
}

export const acceptImport = ({ imports }: QuestionSet, fine: Import) => ({
  imports: imports.map((each) => (each === fine ? accept(each, byPlaceAndReason) : each)),
});
