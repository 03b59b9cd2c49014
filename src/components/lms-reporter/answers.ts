import type { Answered, Mark } from '../../engine/questions/record.js';
import type { Answer } from '../../lms/grade-sink.js';
import { readable } from '../../ui/question/readable.js';

type AnswerEvent = Omit<Answered, 'type'>;

/** Puts an answer as a teacher would want to read it. */
export function describeAnswer(event: AnswerEvent, marks: readonly Mark[]): Answer {
  const { question, response, correct, ms } = event;
  // The event leaves out the right answer and flattens the mathematics, but its mark has both whole.
  const mark = marks.filter((each) => each.question.id === question.id).at(-1);
  const asGiven = [response ?? []]
    .flat()
    .map((part) => (Array.isArray(part) ? `(${part.join(', ')})` : part))
    .join('; ');
  // What was typed is kept letter for letter, but a choice may be in TeX.
  const mayHoldChoice = /^(choice|gaps)$/.test(mark?.question.key.kind ?? '');
  return {
    question: { id: question.id, prompt: mark ? readable(mark.question.prompt) : question.prompt },
    response: mayHoldChoice && mark?.said ? readable(mark.said) : asGiven,
    rightAnswer: mark ? readable(mark.question.answer) : '',
    correct,
    ms,
  };
}
