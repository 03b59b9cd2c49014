// Writes a year of finished homework straight into the tables, in the order that play would.
import { Random } from '../../../dist/lib/engine/random.js';
import { DAY_MS } from '../../../dist/lib/server/classes/calendar.js';
import { dueItems } from '../../../dist/lib/server/classes/review.js';
import { chunksOf } from '../../../dist/lib/server/store/sql-rows.js';
import { newId } from '../../../dist/lib/server/tokens.js';
import { itemFor, rowsOf } from './rows.js';

const REVIEW_EVERY = 5;
const HOUR_MS = 3_600_000;
const FEEDBACK_MS = 2000;

/** A pupil's answers follow from their class's name and their place, so any school has the same. */
class SimulatedPupil {
  #past = [];
  #askedByItem = new Map();

  constructor(schoolClass, place) {
    this.schoolClass = schoolClass;
    this.id = schoolClass.pupils[place].id;
    this.random = Random.seeded(`${schoolClass.name} ${place}`, 'homework');
    this.percentRight = this.random.int(40, 95);
  }

  #questionsOf(lesson, week) {
    const fresh = this.random.shuffle(lesson.questions);
    const due = dueItems(this.#past, week).map((item) => this.#askedByItem.get(item));
    const isForReview = (at) => (at + 1) % REVIEW_EVERY === 0;
    return lesson.questions.map((_, at) => (isForReview(at) && due.shift()) || fresh.pop());
  }

  /** Homework is done in the same few hours of each day, so many pupils' answers are mixed up. */
  attempt(lesson, week) {
    const { random, schoolClass } = this;
    const startedAt = lesson.opensAt + random.int(0, 4) * DAY_MS + random.int(0, 3 * HOUR_MS);
    let answeredAt = startedAt;
    const answers = this.#questionsOf(lesson, week).map((asked) => {
      const [right, ...wrong] = asked.marks;
      const mark = random.percent(this.percentRight) ? right : random.pick(wrong);
      const ms = random.int(4000, 40_000);
      answeredAt += ms + FEEDBACK_MS;
      const item = itemFor(asked.question);
      this.#askedByItem.set(item, asked);
      this.#past.push({ item, week, correct: mark.correct });
      return { ...mark, question: asked.question, ms, answeredAt };
    });
    const { classId, assignmentIds } = schoolClass;
    const ids = { id: newId(), classId, assignmentId: assignmentIds[week], pupilId: this.id };
    return { ...ids, startedAt, answers };
  }
}

async function writeWeek(queries, attempts) {
  const rows = attempts.toSorted((a, b) => a.startedAt - b.startedAt).map(rowsOf);
  const all = (table) => rows.flatMap((each) => each[table]);
  const questions = new Map(all('class_questions').map((row) => [`${row.class} ${row.id}`, row]));
  const tables = {
    attempts: all('attempts'),
    class_questions: [...questions.values()],
    class_answers: all('class_answers').sort((a, b) => a.answered_at - b.answered_at),
  };
  await queries.transaction().execute(async (transaction) => {
    for (const [table, tableRows] of Object.entries(tables))
      for (const chunk of chunksOf(tableRows))
        await transaction
          .insertInto(table)
          .values(chunk)
          // A question for review was stored in an earlier week.
          .onConflict((conflict) => conflict.doNothing())
          .execute();
  });
  return tables.class_answers.length;
}

/** Every pupil does every lesson's homework. It gives the number of answers. */
export async function writeYear(queries, classes, lessons) {
  const pupils = classes.flatMap((each) =>
    each.pupils.map((_, at) => new SimulatedPupil(each, at)),
  );
  let answerCount = 0;
  for (const [week, lesson] of lessons.entries()) {
    const attempts = pupils.map((pupil) => pupil.attempt(lesson, week));
    answerCount += await writeWeek(queries, attempts);
  }
  return answerCount;
}
