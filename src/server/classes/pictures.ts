import type { Queries } from '../store/database.js';

/** Gives, as a data address, a picture of a question that the class has answered. */
export async function pictureOf(queries: Queries, classId: string, name: string) {
  const row = await queries
    .selectFrom('class_pictures')
    .select('picture')
    .where('class', '=', classId)
    .where('name', '=', name.replace(/[^\w:]/g, ''))
    .executeTakeFirst();
  return row && (JSON.parse(row.picture) as string);
}
