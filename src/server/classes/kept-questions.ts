// The questions that a class has been asked, and the teachers' templates that they were dealt from.
import { sourcesIn } from '../../banks/pictures.js';
import { dealtId, idInBank } from '../../engine/questions/ids.js';
import type { BankQuestion } from '../../engine/questions/question.js';
import type { ClassWork, WorkAnswer } from '../room/class-work.js';
import type { Queries } from '../store/database.js';
import { shortKeyOf } from '../tokens.js';
import { itemOf } from './items.js';

const hashOf = (question: BankQuestion) => shortKeyOf(JSON.stringify(question));

/** Gives the id of a dealing's template's row, from that of its own. Any other row gives itself. */
export const templateRowOf = (rowId: string) => idInBank({ id: rowId });

async function keepPictures(transaction: Queries, work: ClassWork, question: BankQuestion) {
  // A page asks for no picture by any other kind of name.
  const names = sourcesIn([question]).filter((name) => /^bank:\w{1,35}$/.test(name));
  for (const name of names.filter((name) => name in work.pictures))
    await transaction
      .insertInto('class_pictures')
      .values({ class: work.classId, name, picture: JSON.stringify(work.pictures[name]) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Says whether the row is new. */
async function keepRow(transaction: Queries, work: ClassWork, id: string, question: BankQuestion) {
  const { numInsertedOrUpdatedRows: added } = await transaction
    .insertInto('class_questions')
    .values({
      class: work.classId,
      id,
      item: itemOf(question),
      topic: JSON.stringify(question.topic),
      question: JSON.stringify(question),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (added) await keepPictures(transaction, work, question);
  return !!added;
}

/** Stores an answer's question unless the class has had it before, and gives the columns that name it. */
export async function keepQuestion(transaction: Queries, work: ClassWork, answer: WorkAnswer) {
  const { question, dealtFrom } = answer;
  const id = dealtFrom ? dealtId(hashOf(dealtFrom), hashOf(question)) : hashOf(question);
  const isNew = await keepRow(transaction, work, id, question);
  if (isNew && dealtFrom) await keepRow(transaction, work, templateRowOf(id), dealtFrom);
  return { question: id, item: itemOf(question) };
}

/** Gives the questions in these rows, by their row's id. */
export async function readKeptQuestions(queries: Queries, classId: string, rowIds: string[]) {
  const rows = await queries
    .selectFrom('class_questions')
    .select(['id', 'question'])
    .where('class', '=', classId)
    .where('id', 'in', rowIds)
    .execute();
  return new Map(rows.map(({ id, question }) => [id, JSON.parse(question) as BankQuestion]));
}
