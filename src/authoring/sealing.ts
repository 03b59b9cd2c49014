// Turns a question set into the text that is stored, and back. A large one is left to a worker.
import { seal, unseal } from '../engine/save.js';
import { performInBackground } from './background/in-background.js';
import type { QuestionSet } from './draft.js';

/** It is stored, and must not change. */
const label = 'pile';

/** Below these, the work takes less time than starting a worker does. */
const SMALL = { questions: 1000, characters: 1_000_000 };

const sealedAlready = new WeakMap<QuestionSet, string>();

export function isQuickToSeal(questionSet: QuestionSet): boolean {
  const { questions, skipped, pictures } = questionSet;
  const characters = Object.values(pictures).reduce((sum, { length }) => sum + length, 0);
  const isSmall =
    questions.length + skipped.length < SMALL.questions && characters < SMALL.characters;
  return isSmall || sealedAlready.has(questionSet);
}

export async function sealQuestions(data: QuestionSet): Promise<string> {
  const text = isQuickToSeal(data)
    ? (sealedAlready.get(data) ?? seal(label, data))
    : await performInBackground('seal', { label, data });
  sealedAlready.set(data, text);
  return text;
}

export async function unsealQuestions(text: string): Promise<QuestionSet> {
  if (text.length < SMALL.characters) return unseal(label, text);
  return (await performInBackground('unseal', { label, text })) as QuestionSet;
}
