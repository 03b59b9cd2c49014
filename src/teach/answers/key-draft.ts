// A key as it is being corrected. It is read by the editor's own code, so it means what it would there.
import { listsOf } from '../../engine/questions/lists.js';
import { formOf, type ListMarking } from '../../banks/editing.js';
import { readForm, type FormReading } from '../../banks/read-form.js';
import { answerShown } from '../../banks/right-answers.js';
import type { Bank, ChoiceKey, GapKey, Key } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import type { AnswerKey } from '../../protocol/classes/corrections.js';
import { KEY_FORM } from './wording.js';

type BankQuestion = Bank[number];

export interface ChoiceDraft {
  right: number[];
}

export interface TypedDraft {
  texts: string[];
  marking: ListMarking;
}

export interface KeyDraft {
  /** There is one list, or one for each gap. */
  lists: (ChoiceDraft | TypedDraft)[];
  explanation: string;
  /** The explanation has formatting, so it is HTML. */
  isHtml: boolean;
}

export interface KeyReading {
  lists: FormReading[];
  explanation: FormReading;
  /** It is absent while any part has a problem. */
  corrected?: AnswerKey;
}

/** The editor reads only whole questions, so an explanation is read inside one that has nothing else. */
const explanationAlone = (question: BankQuestion): BankQuestion => ({
  ...question,
  prompt: ['Why?'],
  key: { kind: 'text', accepted: ['Because'] },
});

export function draftOf(question: BankQuestion): KeyDraft {
  const listOf = (key: Key) =>
    key.kind === 'choice'
      ? { right: [...key.right].sort((a, b) => a - b) }
      : { texts: formOf({ ...question, key }).answers[0]!.map(({ text }) => text), marking: {} };
  const { explanation, isHtml } = formOf(explanationAlone(question));
  return { lists: listsOf(question.key).map(listOf), explanation, isHtml };
}

function readChoices(question: BankQuestion, { right }: ChoiceDraft, t: Translator): FormReading {
  if (!right.length) return { warnings: [], problem: t(KEY_FORM.noChoice) };
  const old = question.key as ChoiceKey;
  // What is said to a pupil who wrongly picks a choice is untrue once that choice is right.
  const feedback = old.feedback?.map((words, at) => (right.includes(at) ? [] : words));
  const key = { ...old, right, ...(feedback && { feedback }) };
  return { question: { ...question, key }, warnings: [] };
}

function readTyped(question: BankQuestion, list: TypedDraft, t: Translator): FormReading {
  const { texts, marking } = list;
  if (!texts.some((text) => text.trim())) return { warnings: [], problem: t(KEY_FORM.noAnswer) };
  const answers = [texts.map((text) => ({ text, isRight: true }))];
  const form = { ...formOf(question), answers, explanation: '', markings: [marking] };
  const reading = readForm(form, t, { question });
  // The editor makes “true” a choice of two, but a question that was typed must stay typed.
  const hasBecomeChoice = reading.question?.key.kind === 'choice';
  return hasBecomeChoice
    ? readForm({ ...form, markings: [{ kind: 'text' }] }, t, { question })
    : reading;
}

function readExplanation(question: BankQuestion, draft: KeyDraft, t: Translator): FormReading {
  const alone = explanationAlone(question);
  const form = formOf(alone);
  // An explanation that was not touched may say more than the form can.
  if (draft.explanation === form.explanation) return { question: alone, warnings: [] };
  return readForm({ ...form, explanation: draft.explanation }, t, { question: alone });
}

export function readDraft(question: BankQuestion, draft: KeyDraft, t: Translator): KeyReading {
  const lists = listsOf(question.key).map((key, at) => {
    const list = draft.lists[at]!;
    const part = { ...question, key, working: [] };
    return 'right' in list ? readChoices(part, list, t) : readTyped(part, list, t);
  });
  const explanation = readExplanation(question, draft, t);
  const keys = lists.flatMap((list) => list.question?.key ?? []);
  if (keys.length < lists.length || !explanation.question) return { lists, explanation };
  const key: Key =
    question.key.kind === 'gaps' ? { kind: 'gaps', gaps: keys as GapKey[] } : keys[0]!;
  const { working } = explanation.question;
  return { lists, explanation, corrected: { key, answer: answerShown(key, t), working } };
}
