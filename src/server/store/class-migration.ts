// Makes the tables of `class-tables.ts`. Once this is released, it is never edited.
import type { Kysely } from 'kysely';
import { belongsTo, indexOn, primary, required, tableOwnedBy } from './schema.js';

type Db = Kysely<unknown>;

const ofClass = (db: Db, name: string) => tableOwnedBy(db, name, 'class', 'classes.id');
const ofTeacher = (db: Db, name: string) => tableOwnedBy(db, name, 'teacher', 'teachers.id');
const ofAttempt = (db: Db, name: string) => tableOwnedBy(db, name, 'attempt', 'attempts.id');

const people = (db: Db) => [
  db.schema
    .createTable('teachers')
    .addColumn('id', 'text', primary)
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('created_at', 'bigint', required)
    .addColumn('used_at', 'bigint', required),
  indexOn(db, 'teachers', ['used_at']),
  db.schema
    .createTable('classes')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('takes_requests', 'integer', required)
    .addColumn('list', 'text')
    .addColumn('share_key', 'text')
    .addColumn('revision', 'integer', required)
    .addColumn('used_at', 'bigint', required),
  indexOn(db, 'classes', ['used_at']),
  // In PostgreSQL, a change to a unique column would hold up every move that the class is storing.
  indexOn(db, 'classes', ['share_key']),
  ofClass(db, 'class_teachers')
    .addColumn('teacher', 'text', belongsTo('teachers.id'))
    .addColumn('is_owner', 'integer', required)
    .addPrimaryKeyConstraint('class_teachers_key', ['class', 'teacher']),
  indexOn(db, 'class_teachers', ['teacher']),
  ofClass(db, 'pupils')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('cells', 'text', required)
    .addColumn('extra_time', 'text', required)
    .addColumn('is_waiting', 'integer', required)
    .addColumn('added_at', 'bigint', required)
    .addUniqueConstraint('pupils_code', ['class', 'code']),
  db.schema
    .createTable('settings')
    .addColumn('name', 'text', primary)
    .addColumn('value', 'text', required),
];

const library = (db: Db) => [
  ofTeacher(db, 'question_sets')
    .addColumn('id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('question_count', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('items', 'text', required)
    .addColumn('bank', 'text', required)
    .addColumn('draft', 'text')
    .addPrimaryKeyConstraint('question_sets_key', ['teacher', 'id']),
  ofTeacher(db, 'saved_games')
    .addColumn('id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('set_id', 'text')
    .addColumn('version', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addPrimaryKeyConstraint('saved_games_key', ['teacher', 'id']),
];

const work = (db: Db) => [
  ofClass(db, 'banks')
    .addColumn('id', 'text', required)
    .addColumn('packed', 'text', required)
    .addPrimaryKeyConstraint('banks_key', ['class', 'id']),
  ofClass(db, 'assignments')
    .addColumn('id', 'text', primary)
    .addColumn('title', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('opens_at', 'bigint', required)
    .addColumn('due_at', 'bigint')
    .addColumn('rules', 'text')
    .addColumn('bank', 'text')
    .addColumn('set_up', 'text'),
  indexOn(db, 'assignments', ['class']),
  ofClass(db, 'attempts')
    .addColumn('id', 'text', primary)
    .addColumn('assignment', 'text', belongsTo('assignments.id'))
    .addColumn('pupil', 'text', belongsTo('pupils.id'))
    .addColumn('score', 'double precision')
    .addColumn('goal', 'integer')
    .addColumn('out_of', 'integer')
    .addColumn('right_count', 'integer', required)
    .addColumn('asked_count', 'integer', required)
    .addColumn('worked_ms', 'bigint', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('is_finished', 'integer', required),
  indexOn(db, 'attempts', ['class', 'assignment']),
  indexOn(db, 'attempts', ['assignment']),
  indexOn(db, 'attempts', ['pupil']),
  ofClass(db, 'class_rooms')
    .addColumn('room', 'text', (column) => belongsTo('rooms.code')(column).primaryKey())
    .addColumn('attempt', 'text', (column) => column.references('attempts.id').onDelete('cascade')),
  indexOn(db, 'class_rooms', ['class', 'attempt']),
  indexOn(db, 'class_rooms', ['attempt']),
];

const answers = (db: Db) => [
  ofClass(db, 'class_questions')
    .addColumn('id', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('topic', 'text', required)
    .addColumn('question', 'text', required)
    .addPrimaryKeyConstraint('class_questions_key', ['class', 'id']),
  ofClass(db, 'class_pictures')
    .addColumn('name', 'text', required)
    .addColumn('picture', 'text', required)
    .addPrimaryKeyConstraint('class_pictures_key', ['class', 'name']),
  ofAttempt(db, 'class_answers')
    .addColumn('number', 'integer', required)
    .addColumn('class', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('question', 'text', required)
    .addColumn('is_correct', 'integer', required)
    .addColumn('is_repeat', 'integer', required)
    .addColumn('ms', 'double precision', required)
    .addColumn('answered_at', 'bigint', required)
    .addColumn('response', 'text', required)
    .addColumn('said', 'text')
    .addPrimaryKeyConstraint('class_answers_key', ['attempt', 'number']),
  // A school's answers lie mixed up in the table. A report counts a class's from this index alone.
  indexOn(db, 'class_answers', ['class', 'item', 'is_repeat', 'is_correct', 'attempt', 'question']),
  ofClass(db, 'corrections')
    .addColumn('number', 'integer', required)
    .addColumn('item', 'text', required)
    .addColumn('made_at', 'bigint', required)
    .addColumn('gained', 'integer', required)
    .addColumn('lost', 'integer', required)
    .addColumn('correction', 'text', required)
    .addPrimaryKeyConstraint('corrections_key', ['class', 'number']),
  ofAttempt(db, 'score_changes')
    .addColumn('correction', 'integer', required)
    .addColumn('score_before', 'double precision')
    .addColumn('score_after', 'double precision')
    .addPrimaryKeyConstraint('score_changes_key', ['attempt', 'correction']),
];

export async function createClasses(db: Db): Promise<void> {
  for (const statementsOf of [people, library, work, answers])
    for (const statement of statementsOf(db)) await statement.execute();
}
