// What the migrations share.
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export const required = <Column extends { notNull(): Column }>(column: Column) => column.notNull();

/** Starts a table whose rows each belong to a row of another, and go when it does. */
export const tableOwnedBy = (db: Kysely<unknown>, name: string, column: string, owner: string) =>
  db.schema
    .createTable(name)
    .addColumn(column, 'text', (each) => each.notNull().references(owner).onDelete('cascade'));

export const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
export const belongsTo = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade');

export const indexOn = (db: Kysely<unknown>, table: string, columns: [string, ...string[]]) =>
  db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);
