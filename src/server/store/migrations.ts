// Every change to the tables, in order. A migration that has been released is never edited.
import { Migrator, type Kysely, type Migration } from 'kysely';
import { SERVER } from '../wording.js';
import { createClasses } from './class-migration.js';
import type { Queries } from './database.js';
import { createLti } from './lti-migration.js';
import { indexOn, required, tableOwnedBy } from './schema.js';

const tableOfRoom = (db: Kysely<unknown>, name: string) =>
  tableOwnedBy(db, name, 'room', 'rooms.code');

async function createRooms(db: Kysely<unknown>): Promise<void> {
  const statements = [
    db.schema
      .createTable('rooms')
      .addColumn('code', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', required)
      .addColumn('deleted_at', 'bigint', required),
    db.schema.createIndex('rooms_by_deletion').on('rooms').column('deleted_at'),
    tableOfRoom(db, 'openings')
      .addColumn('created', 'text', required)
      .addColumn('bank', 'text')
      .addPrimaryKeyConstraint('openings_key', ['room']),
    tableOfRoom(db, 'commits')
      .addColumn('version', 'integer', required)
      .addColumn('has_checkpoint', 'integer', required)
      .addColumn('entries', 'text', required)
      .addPrimaryKeyConstraint('commits_key', ['room', 'version']),
    tableOfRoom(db, 'checkpoints')
      .addColumn('version', 'integer', required)
      .addColumn('round', 'integer', required)
      .addColumn('state', 'text', required)
      .addPrimaryKeyConstraint('checkpoints_key', ['room']),
    tableOfRoom(db, 'table_checkpoints')
      .addColumn('number', 'integer', required)
      .addColumn('round', 'integer', required)
      .addColumn('state', 'text', required)
      .addPrimaryKeyConstraint('table_checkpoints_key', ['room', 'number']),
    tableOfRoom(db, 'answers')
      .addColumn('round', 'integer', required)
      .addColumn('member', 'integer', required)
      .addColumn('number', 'integer', required)
      .addColumn('is_correct', 'integer', required)
      .addColumn('ms', 'double precision', required)
      .addColumn('answered_at', 'bigint')
      .addColumn('question', 'text', required)
      .addColumn('response', 'text', required)
      .addColumn('said', 'text')
      .addPrimaryKeyConstraint('answers_key', ['room', 'round', 'member', 'number']),
    tableOfRoom(db, 'results')
      .addColumn('round', 'integer', required)
      .addColumn('member', 'integer', required)
      .addColumn('score', 'double precision')
      .addColumn('details', 'text', required)
      .addPrimaryKeyConstraint('results_key', ['room', 'round', 'member']),
    db.schema
      .createTable('processes')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('time', 'bigint', required)
      .addColumn('at', 'bigint', required),
    db.schema.createTable('probes').addColumn('filler', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}

/** Only a sprint tells a question's first showing from a repeat. */
const addRepeats = (db: Kysely<unknown>) =>
  db.schema
    .alterTable('answers')
    .addColumn('is_repeat', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

/** A question with variables is many, so a set's length no longer says how much it can ask. */
async function addVariety(db: Kysely<unknown>): Promise<void> {
  for (const table of ['question_sets', 'lti_activities'])
    await db.schema.alterTable(table).addColumn('variety', 'integer').execute();
}

/** The download lets whoever starts it back in, without replacing the link that other devices use. */
async function addSpareKeys(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('teachers').addColumn('spare_key', 'text').execute();
  await indexOn(db, 'teachers', ['spare_key']).execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': { up: createRooms },
  '002-repeats': { up: addRepeats },
  '003-classes': { up: createClasses },
  '004-lti': { up: createLti },
  '005-variety': { up: addVariety },
  '006-spare-keys': { up: addSpareKeys },
};

/** Brings the tables up to date, in one transaction, so that a kill leaves them as they were. */
export async function migrate(db: Queries, migrations = MIGRATIONS): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Error(SERVER.newerDatabase);
  if (error) throw error;
}
