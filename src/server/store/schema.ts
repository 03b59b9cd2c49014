// What the migrations share.
import type { Kysely } from 'kysely';

export const required = <Column extends { notNull(): Column }>(column: Column) => column.notNull();

/** Starts a table whose rows each belong to a row of another, and go when it does. */
export const tableOwnedBy = (db: Kysely<unknown>, name: string, column: string, owner: string) =>
  db.schema
    .createTable(name)
    .addColumn(column, 'text', (each) => each.notNull().references(owner).onDelete('cascade'));
