// A made-up class after ten weeks of homework, as a server would report it.
import { FAMILIES } from '../../dist/lib/engine/questions/catalogue.js';
import { generate } from '../../dist/lib/engine/questions/generate.js';
import { Random } from '../../dist/lib/engine/random.js';
import { ENGLISH } from '../../dist/lib/engine/translator.js';
import { judge } from '../../dist/lib/protocol/classes/tallies.js';

const DAY = 86_400_000;
const FIRST_MONDAY = Date.parse('2030-01-07T08:00Z');
const WEEKS = 10;
const NOW = FIRST_MONDAY + ((WEEKS - 1) * 7 + 2) * DAY;
const TOPICS = ['Fractions', 'Decimals', 'coordinates'];
const TITLES = ['Fractions', 'Decimals', 'Coordinates'];
const ASKED = 12;

/** How many of each week's twelve they got right. With a dash they did not start. */
const RESULTS = {
  'Ada Okafor': '11 12 10 12 11 11 12 12 11 12',
  'Ben Carter': '7 9 8 5 9 8 4 10 - -',
  'Chidi Eze': '10 10 11 9 11 10 10 7 11 9',
  'Dana Levi': '9 8 7 10 - 9 11 9 9 -',
  'Eva Nowak': '8 9 6 9 10 5 10 9 3 11',
  'Farid Haddad': '10 11 9 - 10 10 9 11 10 -',
  'Grace Liu': '12 10 11 11 12 12 11 10 12 11',
  'Hugo Martín': '6 5 9 7 4 8 - 5 8 7',
};

const pupils = Object.keys(RESULTS).map((name, at) => ({ id: `pupil-${at}`, name, cells: [] }));

const assignments = Array.from({ length: WEEKS }, (_, week) => ({
  id: `week-${week}`,
  title: `${TITLES[week % 3]} ${Math.floor(week / 3) + 1}`,
  opensAt: FIRST_MONDAY + week * 7 * DAY,
  dueAt: FIRST_MONDAY + (week * 7 + 4) * DAY,
  homework: {},
}));

const resultsOf = ({ name }) =>
  RESULTS[name]
    .split(' ')
    .flatMap((right, week) => (right === '-' ? [] : { week, right: Number(right), asked: ASKED }));

const work = pupils.flatMap((pupil, at) =>
  resultsOf(pupil).map(({ week, right, asked }) => ({
    pupilId: pupil.id,
    assignmentId: assignments[week].id,
    attemptCount: 1,
    counting: {
      score: right / asked,
      right,
      asked,
      workedMs: (16 - right + (at % 3)) * 60_000,
      isFinished: !(pupil.name === 'Hugo Martín' && week === WEEKS - 1),
      isLate: pupil.name === 'Dana Levi' && week % 4 === 0,
    },
  })),
);

const mondayOf = (week) => new Date(assignments[week].opensAt).toISOString().slice(0, 10);

const progress = pupils.flatMap((pupil) =>
  TOPICS.map((topic, at) => {
    const weeks = resultsOf(pupil)
      .filter(({ week }) => week % 3 === at)
      .map(({ week, ...tally }) => ({ monday: mondayOf(week), ...tally }));
    return { pupilId: pupil.id, topic, weeks, ...judge(weeks) };
  }),
);

const wrong = (...answers) => answers.map(([maths, count]) => ({ said: [{ maths }], count }));
const own = (id, topic, prompt, maths) => ({ id, topic, prompt, answer: [{ maths }] });
const readPoint = FAMILIES.find(({ name }) => name === 'read-point');

const questions = [
  {
    question: own('q-1', 'Fractions', ['Work out ', { maths: '1/2 + 1/3' }, '.'], '5/6'),
    right: 7,
    asked: 27,
    wrongAnswers: wrong(['2/5', 14], ['1/5', 3], ['2/6', 2]),
    timeOuts: 1,
  },
  {
    question: own('q-2', 'Decimals', ['Work out ', { maths: '0.3 × 0.2' }, '.'], '0.06'),
    right: 10,
    asked: 23,
    wrongAnswers: wrong(['0.6', 11], ['0.5', 2]),
    timeOuts: 0,
  },
  {
    question: generate(readPoint, Random.seeded('story', 'reports'), ENGLISH),
    right: 15,
    asked: 23,
    wrongAnswers: wrong(['(0, 0)', 1]),
    timeOuts: 2,
  },
  {
    question: own('q-3', 'Decimals', ['Write ', { maths: '3/8' }, ' as a decimal.'], '0.375'),
    right: 0,
    asked: 2,
    wrongAnswers: wrong(['3.8', 2]),
    timeOuts: 0,
  },
].map((each) => ({ item: each.question.id, ...each }));

export const details = { name: '7B', timeZone: 'Europe/London', now: NOW, pupils, assignments };

export const report = { assignments, work, items: questions, questions, progress, now: NOW };
