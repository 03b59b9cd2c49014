// Makes the library's families into a teacher's own questions.
import { readBank } from '../../banks/index.js';
import { freeId, signatureOf } from '../../banks/likeness.js';
import { LIMITS, refusal } from '../../banks/limits.js';
import type { Family } from '../../engine/questions/catalogue.js';
import { ALL_TOPICS } from '../../engine/questions/library/all.js';
import { libraryLanguageOf, writtenQuestionOf } from '../../engine/questions/library/topic.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { BankQuestion, QuestionSet } from '../draft.js';

/** Reads a family as a teacher's JSON file is read, in the language of `t`. */
export async function copyOf(family: Family, t: Translator): Promise<BankQuestion> {
  const { title, ...written } = writtenQuestionOf(ALL_TOPICS, family, libraryLanguageOf(t.tag));
  const question = { ...written, level: family.level, topic: topicName(family.topic, t) };
  const { questions } = await readBank({ questions: [question] }, { t });
  return questions[0]!;
}

/** Finds the question that asks just what a copy does. */
export const findUnedited = ({ questions }: QuestionSet, copy: BankQuestion) =>
  questions.find((question) => signatureOf(question) === signatureOf(copy));

/** Finds a copy among a teacher's questions, even if they have edited it since. */
export const findCopy = (questionSet: QuestionSet, copy: BankQuestion) =>
  findUnedited(questionSet, copy) ??
  questionSet.questions.find(({ id }) => questionSet.edited[id] === signatureOf(copy));

/** Puts copies at the top of a set, as the editor puts a new question. */
export function withCopies(questionSet: QuestionSet, copies: BankQuestion[]): QuestionSet {
  if (questionSet.questions.length + copies.length > LIMITS.questions) throw refusal('tooMany');
  const ids = new Set(questionSet.questions.map(({ id }) => id));
  const edited = { ...questionSet.edited };
  const origins = { ...questionSet.origins };
  const added = copies.map((copy) => {
    const id = freeId(copy.id, ids);
    ids.add(id);
    // An id that a removed question left behind must bring none of its history to a new one.
    delete edited[id];
    delete origins[id];
    return { ...copy, id };
  });
  return { ...questionSet, questions: [...added, ...questionSet.questions], edited, origins };
}
