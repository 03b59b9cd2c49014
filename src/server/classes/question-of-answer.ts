import { expressionBuilder } from 'kysely';
import type { Tables } from '../store/database.js';

/**
 * A column of an answer's question, for a query on `class_answers`. It is looked up by key. Given a
 * join, PostgreSQL compares every answer with every question until its statistics know of the class.
 */
export const fromQuestionOfAnswer = (column: 'topic' | 'question') =>
  expressionBuilder<Tables, 'class_answers'>()
    .selectFrom('class_questions')
    .select(`class_questions.${column}`)
    .whereRef('class_questions.class', '=', 'class_answers.class')
    .whereRef('class_questions.id', '=', 'class_answers.question')
    .$castTo<{ text: string }>()
    .$asScalar();
