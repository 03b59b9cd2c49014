// A saved set has two parts. Its bank holds what can be played, and the server may correct a key
// there. Its draft holds the rest, such as skipped questions and warnings.
import { EMPTY_QUESTION_SET, type BankQuestion, type QuestionSet } from '../../authoring/draft.js';
import { lacksPicture, learnFacts, playableIn } from '../../authoring/question-facts.js';
import { packBank, unpackBank } from '../../banks/packed.js';
import { sourcesIn } from '../../banks/pictures.js';
import { fingerprint } from '../../engine/hash.js';
import { seal, unseal } from '../../engine/save.js';
import type { SetSummary } from '../../protocol/classes/records.js';
import type { TeachContext } from '../context.js';

type Caller = Pick<TeachContext, 'call'>;

/** The label that a set's draft is sealed with. It is stored, and must not change. */
const SEAL_LABEL = 'set-draft';

/** All of a question set that its bank lacks. */
interface Remainder extends Omit<QuestionSet, 'questions'> {
  /** The questions that wait for a picture, each with its place in the set. */
  waiting: { at: number; question: BankQuestion }[];
}

/** Gives a text that is different whenever the set is. */
export const checkOf = (questionSet: QuestionSet) => fingerprint(JSON.stringify(questionSet));

export const isEmptySet = ({ questions, skipped }: QuestionSet) =>
  !questions.length && !skipped.length;

/** Gives the part of a set that can be played, and the rest as a draft. */
export function splitSet(questionSet: QuestionSet) {
  const playable = playableIn(questionSet);
  const { questions, pictures, ...rest } = questionSet;
  const waiting = questions.flatMap((question, at) =>
    lacksPicture(question) ? { at, question } : [],
  );
  const shown = sourcesIn([...waiting.map(({ question }) => question), ...rest.skipped]);
  const otherPictures = Object.entries(pictures).filter(
    ([name]) => shown.includes(name) && !(name in playable.pictures),
  );
  const draft = seal<Remainder>(SEAL_LABEL, {
    ...rest,
    waiting,
    pictures: Object.fromEntries(otherPictures),
  });
  return { playable, draft };
}

export async function joinSet(bank: string, draft?: string): Promise<QuestionSet> {
  const playable = unpackBank(bank);
  const { waiting, ...rest } = draft
    ? unseal<Remainder>(SEAL_LABEL, draft)
    : { ...EMPTY_QUESTION_SET, waiting: [] };
  const questions = [...playable.questions];
  for (const { at, question } of waiting) questions.splice(at, 0, question);
  const questionSet: QuestionSet = {
    ...EMPTY_QUESTION_SET,
    ...rest,
    questions,
    pictures: { ...rest.pictures, ...playable.pictures },
    edited: { ...rest.edited, ...playable.edited },
  };
  await learnFacts(questionSet);
  return questionSet;
}

export async function saveSet(
  context: Caller,
  { id, title, version }: Pick<SetSummary, 'id' | 'title' | 'version'>,
  questionSet: QuestionSet,
): Promise<SetSummary> {
  const { playable, draft } = splitSet(questionSet);
  return context.call('saveSet', { id, title, version, bank: packBank(playable), draft });
}

export async function readSet(context: Caller, id: string) {
  const { bank, draft, ...summary } = await context.call('readSet', { id });
  return { summary, questionSet: await joinSet(bank, draft) };
}
