import { withQuestion } from '../../src/authoring/save-question.ts';
import { formOf } from '../../src/banks/editing.ts';
import { ENGLISH } from '../../src/engine/translator.ts';

/** Changes fields of one question of a set, and saves it as the editor does. */
export function edit(questionSet, at, change) {
  const question = questionSet.questions[at];
  return withQuestion(
    questionSet,
    { id: question.id, form: { ...formOf(question), ...change } },
    ENGLISH,
  );
}
