// Makes the tables of `lti-tables.ts`. Once this is released, it is never edited.
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { belongsTo, indexOn, primary, required, tableOwnedBy } from './schema.js';

type Db = Kysely<unknown>;

const mayBelongTo = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.references(owner).onDelete('cascade');

const ofClass = (db: Db, name: string) => tableOwnedBy(db, name, 'class', 'classes.id');
const ofPlatform = (db: Db, name: string) => tableOwnedBy(db, name, 'platform', 'lti_platforms.id');
const ofActivity = (db: Db, name: string) =>
  tableOwnedBy(db, name, 'activity', 'lti_activities.id');

const platforms = (db: Db) => [
  db.schema
    .createTable('lti_platforms')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('issuer', 'text', required)
    .addColumn('client_id', 'text', required)
    .addColumn('deployment_id', 'text', required)
    .addColumn('auth_url', 'text', required)
    .addColumn('token_url', 'text', required)
    .addColumn('keys_url', 'text', required)
    .addColumn('audience', 'text')
    .addColumn('hosts', 'text', required)
    .addColumn('wanted_hosts', 'text', required)
    .addColumn('is_waiting', 'integer', required)
    .addColumn('paused_until', 'bigint', required)
    .addColumn('added_at', 'bigint', required)
    .addUniqueConstraint('lti_platforms_identity', ['issuer', 'client_id', 'deployment_id']),
  db.schema
    .createTable('lti_keys')
    .addColumn('id', 'text', primary)
    .addColumn('jwk', 'text', required)
    .addColumn('signs_from', 'bigint', required),
  db.schema
    .createTable('lti_invitations')
    .addColumn('key', 'text', primary)
    .addColumn('shown', 'text')
    .addColumn('expires_at', 'bigint', required),
  ofPlatform(db, 'lti_logins')
    .addColumn('state', 'text', primary)
    .addColumn('nonce', 'text', required)
    .addColumn('proof_key', 'text', required)
    .addColumn('uses_cookie', 'integer', required)
    .addColumn('storage_frame', 'text')
    .addColumn('expires_at', 'bigint', required),
];

const people = (db: Db) => [
  ofPlatform(db, 'lti_courses')
    .addColumn('class', 'text', (column) => belongsTo('classes.id')(column).primaryKey())
    .addColumn('context_id', 'text', required)
    .addColumn('has_time_zone', 'integer', required)
    .addColumn('locale', 'text')
    .addColumn('roster_url', 'text')
    .addColumn('roster_asked_at', 'bigint', required)
    .addColumn('roster_due_at', 'bigint')
    .addColumn('roster_read_at', 'bigint')
    .addColumn('roster_problem', 'text')
    .addUniqueConstraint('lti_courses_identity', ['platform', 'context_id']),
  indexOn(db, 'lti_courses', ['roster_due_at']),
  ofClass(db, 'lti_pupils')
    .addColumn('pupil', 'text', (column) => belongsTo('pupils.id')(column).primaryKey())
    .addColumn('user_id', 'text', required)
    .addColumn('platform_name', 'text', required)
    .addColumn('has_left', 'integer', required)
    .addColumn('launched_at', 'bigint')
    .addUniqueConstraint('lti_pupils_identity', ['class', 'user_id']),
  ofClass(db, 'lti_staff')
    .addColumn('user_id', 'text', required)
    .addPrimaryKeyConstraint('lti_staff_key', ['class', 'user_id']),
  ofPlatform(db, 'lti_accounts')
    .addColumn('id', 'text', primary)
    .addColumn('user_id', 'text', required)
    .addColumn('teacher', 'text', belongsTo('teachers.id'))
    .addColumn('is_linked', 'integer', required)
    .addUniqueConstraint('lti_accounts_identity', ['platform', 'user_id']),
  indexOn(db, 'lti_accounts', ['teacher']),
];

const activities = (db: Db) => [
  ofClass(db, 'lti_offers')
    .addColumn('id', 'text', primary)
    .addColumn('bank', 'text')
    .addColumn('content', 'text', required),
  indexOn(db, 'lti_offers', ['class']),
  ofClass(db, 'lti_activities')
    .addColumn('id', 'text', primary)
    .addColumn('link_id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('offer', 'text')
    .addColumn('settings', 'text')
    .addColumn('question_count', 'integer', required)
    .addColumn('is_graded', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('line_item', 'text')
    .addColumn('line_items', 'text')
    .addColumn('live_at', 'bigint', required)
    .addColumn('added_at', 'bigint', required),
  indexOn(db, 'lti_activities', ['class']),
  indexOn(db, 'lti_activities', ['offer']),
  ofActivity(db, 'lti_drafts')
    .addColumn('draft', 'text', required)
    .addPrimaryKeyConstraint('lti_drafts_key', ['activity']),
  ofClass(db, 'lti_sessions')
    .addColumn('key', 'text', primary)
    .addColumn('pupil', 'text', mayBelongTo('pupils.id'))
    .addColumn('account', 'text', mayBelongTo('lti_accounts.id'))
    .addColumn('activity', 'text', mayBelongTo('lti_activities.id'))
    .addColumn('picking', 'text')
    .addColumn('expires_at', 'bigint', required),
  indexOn(db, 'lti_sessions', ['class']),
  ofActivity(db, 'lti_grades')
    .addColumn('pupil', 'text', belongsTo('pupils.id'))
    .addColumn('platform', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('tries', 'integer', required)
    .addColumn('next_at', 'bigint', required)
    .addColumn('held_until', 'bigint', required)
    .addColumn('sent_score', 'double precision')
    .addColumn('sent_at', 'bigint')
    .addColumn('problem', 'text')
    .addPrimaryKeyConstraint('lti_grades_key', ['activity', 'pupil']),
  indexOn(db, 'lti_grades', ['state', 'platform', 'next_at']),
  indexOn(db, 'lti_grades', ['pupil']),
  db.schema
    .alterTable('attempts')
    .addColumn('is_live', 'integer', (column) => column.notNull().defaultTo(0)),
];

export async function createLti(db: Db): Promise<void> {
  for (const statementsOf of [platforms, people, activities])
    for (const statement of statementsOf(db)) await statement.execute();
}
