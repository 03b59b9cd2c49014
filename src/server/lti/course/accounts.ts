// A teacher's account on a platform, and the library that it opens.
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { enrolTeacher } from '../../classes/teachers.js';
import { refuse } from '../../refusal.js';
import type { Queries, Tables } from '../../store/database.js';
import { newId, newSecret } from '../../tokens.js';

export type Account = Tables['lti_accounts'];

/** Gives the account's id. A new one gets a library of its own, to which nobody has a link. */
export function enrolAccount(queries: Queries, platform: string, userId: string): Promise<string> {
  return queries.transaction().execute(async (transaction) => {
    const accounts = transaction.selectFrom('lti_accounts').select('id');
    const query = accounts.where('platform', '=', platform).where('user_id', '=', userId);
    const known = await query.executeTakeFirst();
    if (known) return known.id;
    const { id: teacher } = await enrolTeacher(transaction, newSecret());
    const { numInsertedOrUpdatedRows: added } = await transaction
      .insertInto('lti_accounts')
      .values({ id: newId(), platform, user_id: userId, teacher, is_linked: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!added) await transaction.deleteFrom('teachers').where('id', '=', teacher).execute();
    return (await query.executeTakeFirstOrThrow()).id;
  });
}

async function moveLibrary(transaction: Queries, from: string, to: string): Promise<void> {
  const { saved: max, savedMegabytes: megabytes } = CLASS_LIMITS;
  const both = [from, to];
  const games = transaction.selectFrom('saved_games').select('id').where('teacher', 'in', both);
  const sets = transaction.selectFrom('question_sets').select('bytes').where('teacher', 'in', both);
  const sizes = (await sets.execute()).map(({ bytes }) => bytes);
  const isTooMuch =
    Math.max(sizes.length, (await games.execute()).length) > max ||
    sizes.reduce((sum, bytes) => sum + bytes, 0) > megabytes * 1e6;
  if (isTooMuch) refuse('manySaved', { max, megabytes });
  for (const table of ['saved_games', 'question_sets'] as const)
    await transaction.updateTable(table).set({ teacher: to }).where('teacher', '=', from).execute();
}

/** An account's own games go with it. Those of a library that it was linked to stay there. */
export async function linkAccount(transaction: Queries, account: Account, teacher: string) {
  await transaction
    .updateTable('lti_accounts')
    .set({ teacher, is_linked: 1 })
    .where('id', '=', account.id)
    .execute();
  if (account.is_linked) return;
  await moveLibrary(transaction, account.teacher, teacher);
  await transaction.deleteFrom('teachers').where('id', '=', account.teacher).execute();
}
