// What the editor's form says of how a list of typed answers is marked, besides the answers themselves.
import { plainText, type Prose } from '../engine/questions/prose.js';
import type { BankQuestion, Key, Mistake, TypedInKey } from '../engine/questions/question.js';
import { listsOf } from '../engine/questions/lists.js';
import { ENGLISH } from '../engine/translator.js';
import { withMarking, type Marking } from './answers/kinds.js';
import { textsOf } from './right-answers.js';
import { withoutDoubts } from './skips.js';
import { typedKey } from './typed-key.js';

/** A wrong answer that a pupil may type, and what is then said. */
export interface TypedMistake {
  text: string;
  feedback: string;
}

export interface ListMarking extends Marking {
  /** Nobody chose the kind, as the answers show it. It is told afresh when they are edited. */
  isKindTold?: boolean;
  /** Without this list, the key keeps the mistakes that it had. */
  mistakes?: TypedMistake[];
  /** The wrong answers that the bank foresaw are left out. */
  dropsMistakes?: boolean;
}

export const mistakesIn = (key?: Key): Mistake[] =>
  (key && 'mistakes' in key && key.mistakes) || [];

export const asTypedMistake = (
  { key, feedback = [] }: Mistake,
  toText: (parts: Prose) => string,
): TypedMistake => ({ text: textsOf(key).join(' | '), feedback: toText(feedback) });

function kindToldFrom(key: TypedInKey, prompt: Prose, form?: string): Key['kind'] {
  const read = () => withMarking(typedKey(textsOf(key), ENGLISH), plainText(prompt), { form });
  return withoutDoubts(read).kind;
}

/** A template does not record who settled its kinds, but its sample shows whether they were needed. */
export function markingsOfTemplate({ template, key, prompt }: BankQuestion): ListMarking[] {
  return listsOf(key).map((sample, at) => {
    const marking = template!.markings[at];
    if (!marking || sample.kind === 'choice' || sample.kind === 'drag') return {};
    const isKindTold = kindToldFrom(sample, prompt, marking.form) === marking.kind;
    return { ...marking, isKindTold };
  });
}

/** A template keeps a kind that was chosen, as no one sample is sure to show it. */
export function afterAnswersEdited(marking: ListMarking, isTemplate: boolean): ListMarking {
  return isTemplate && !marking.isKindTold ? marking : { ...marking, kind: undefined };
}
