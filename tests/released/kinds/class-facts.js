// What a class's teacher is shown. Each fact is named, so that a field which is added later is no change.
import { plainText } from '../../../src/engine/questions/prose.ts';

export const pick = (object, ...names) =>
  Object.fromEntries(names.map((name) => [name, object[name]]));

const attemptFacts = (attempt) =>
  pick(attempt, 'score', 'right', 'asked', 'isFinished', 'isLate', 'isLive', 'startedAt');

function workFacts({ attempts, questions }) {
  const describe = ({ question, response, isCorrect, isAccepted }) =>
    `${isAccepted ? 'accepted' : isCorrect ? 'right' : 'wrong'}: ${JSON.stringify(response)} to “${plainText(questions[question].prompt)}”`;
  return attempts.map((attempt) => ({
    ...attemptFacts(attempt),
    ...pick(attempt, 'assignmentId', 'counts'),
    answers: attempt.answers.map(describe),
  }));
}

/** `call` makes one of the class's calls, as its teacher. */
export async function classFacts(call) {
  const details = await call('readClass');
  const { work, items } = await call('readReport');
  const { corrections } = await call('readCorrections');
  const pupils = [];
  for (const pupil of details.pupils) {
    const answers = pupil.isWaiting
      ? undefined
      : await call('readPupilAnswers', { pupilId: pupil.id });
    pupils.push({
      ...pick(pupil, 'name', 'code', 'cells', 'extraTime', 'isWaiting', 'platformId'),
      work: answers && workFacts(answers),
    });
  }
  return {
    ...pick(details, 'name', 'timeZone', 'takesRequests', 'colleagueCount', 'list'),
    assignments: details.assignments.map(({ homework, ...assignment }) => ({
      ...pick(assignment, 'id', 'title', 'game', 'dueAt', 'finishedCount'),
      ...(homework && pick(homework, 'attempts', 'counts', 'goal', 'questions', 'hasReview')),
    })),
    pupils,
    marks: work
      .map(({ pupilId, assignmentId, counting }) => `${pupilId} ${assignmentId}: ${counting.score}`)
      .sort(),
    items: items.map(({ item, right, asked }) => `${item}: ${right}/${asked}`).sort(),
    corrections: corrections.map(({ correction, gained, lost }) => [correction.type, gained, lost]),
  };
}
