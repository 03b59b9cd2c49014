// Sets a school up through the server's own calls: its classes, its pupils and a year's homework.
import { pupilTokenOf } from '../../../dist/lib/protocol/classes/codes.js';
import { DAY_MS, wallTimeOf } from '../../../dist/lib/server/classes/calendar.js';
import { newToken } from '../../lib/room-client.js';
import { QUESTIONS_A_WEEK } from './syllabus.js';

const TIME_ZONE = 'UTC';
/** Its waits after wrong answers are short, as one attempt is really played. */
const SPRINT = { pace: 'sprint', timeScale: 0.01 };
export const WEEK_MS = 7 * DAY_MS;

export async function call({ url }, name, input, token) {
  const response = await fetch(`${url}/calls/${name}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(input),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${name}: ${answer.message}`);
  return answer;
}

async function makeClass(server, { name, size }) {
  const token = newToken();
  const { classId } = await call(server, 'createClass', { name, timeZone: TIME_ZONE }, token);
  const list = Array.from({ length: size }, (_, at) => ({ name: `Pupil ${at + 1}`, cells: [] }));
  await call(server, 'addPupils', { classId, pupils: list }, token);
  const { pupils } = await call(server, 'readClass', { classId }, token);
  return {
    name,
    token,
    classId,
    pupils: pupils.map(({ id, code }) => ({ id, token: pupilTokenOf(classId, code) })),
    /** There is one for each week. */
    assignmentIds: [],
  };
}

async function setHomework(server, { classId, token }, title, { bank, opensAt }) {
  const homework = {
    classId,
    requestId: newToken(),
    game: { game: 'quiz-ladder-board', title, options: SPRINT, bank },
    opens: wallTimeOf(opensAt, TIME_ZONE),
    due: wallTimeOf(opensAt + WEEK_MS, TIME_ZONE),
    attempts: 1,
    counts: 'best',
    takesLateWork: true,
    questions: QUESTIONS_A_WEEK,
    hasReview: true,
  };
  return (await call(server, 'setHomework', homework, token)).assignmentId;
}

/** Each of `plans` has a class's `name` and `size`. Each of `lessons` is set to every class in turn. */
export async function openSchool(server, plans, lessons) {
  const classes = [];
  for (const plan of plans) classes.push(await makeClass(server, plan));
  for (const [week, lesson] of lessons.entries())
    for (const each of classes)
      each.assignmentIds.push(await setHomework(server, each, `Week ${week + 1}`, lesson));
  return classes;
}
