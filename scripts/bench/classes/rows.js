// The rows that the server stores for a finished attempt. `real-play.js` checks them against its own.
import { itemOf } from '../../../dist/lib/server/classes/items.js';
import { shortKeyOf } from '../../../dist/lib/server/tokens.js';

const columnsByQuestion = new WeakMap();

/** A school answers each question thousands of times, so it is hashed only once. */
function columnsOf(question) {
  if (!columnsByQuestion.has(question)) {
    const text = JSON.stringify(question);
    const topic = JSON.stringify(question.topic);
    const columns = { id: shortKeyOf(text), item: itemOf(question), topic, question: text };
    columnsByQuestion.set(question, columns);
  }
  return columnsByQuestion.get(question);
}

export const itemFor = (question) => columnsOf(question).item;

/** Each of `answers` is a mark, with its `question`, its `ms` and when it was `answeredAt`. */
export function rowsOf({ id, classId, assignmentId, pupilId, startedAt, answers }) {
  const right = answers.filter(({ correct }) => correct).length;
  const playedAt = answers.at(-1).answeredAt;
  return {
    attempts: [
      {
        id,
        class: classId,
        assignment: assignmentId,
        pupil: pupilId,
        score: right / answers.length,
        goal: null,
        out_of: answers.length,
        right_count: right,
        asked_count: answers.length,
        worked_ms: playedAt - startedAt,
        started_at: startedAt,
        played_at: playedAt,
        is_finished: 1,
        is_live: 0,
      },
    ],
    class_questions: answers.map(({ question }) => ({ class: classId, ...columnsOf(question) })),
    class_answers: answers.map(({ question, correct, ms, answeredAt, response, said }, number) => ({
      attempt: id,
      number,
      class: classId,
      item: columnsOf(question).item,
      question: columnsOf(question).id,
      is_correct: Number(correct),
      is_repeat: 0,
      ms,
      answered_at: answeredAt,
      response: JSON.stringify(response),
      said: JSON.stringify(said),
    })),
  };
}
