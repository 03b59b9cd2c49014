// Turns the typed mistakes of the editor's form into those of a key.
import type { Prose } from '../engine/questions/prose.js';
import type { Key, Mistake, TypedInKey } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { withMarking } from './answers/kinds.js';
import { FORM_SKIPS } from './form-wording.js';
import { asTypedMistake, type TypedMistake } from './form-markings.js';
import { textKey } from './keys.js';
import { textsOf } from './right-answers.js';
import { checkChoiceCount, skip } from './skips.js';
import { typedKey } from './typed-key.js';

/** How the texts of one form are read. */
export interface FormReader {
  t: Translator;
  /** The form has variables or a diagram, so its typed answers stay as they were written. */
  isTemplate: boolean;
  read(text: string): Prose;
  /** Undoes `read`. */
  toText(parts: Prose): string;
}

const ANYTHING_ELSE = '*';

function keyOfMistake(text: string, { t, isTemplate }: FormReader): TypedInKey {
  if (text === ANYTHING_ELSE) return textKey([text], { wildcards: true });
  const texts = text.split(' | ');
  const key = !isTemplate && withMarking(typedKey(texts, t), '');
  return key && key.kind !== 'choice' ? key : textKey(texts);
}

/** A mistake that is among `known` keeps its key, which may say more than the form can. */
export function withMistakes(
  key: Key,
  given: TypedMistake[],
  known: Mistake[],
  reader: FormReader,
): Key {
  if (key.kind === 'choice' || key.kind === 'drag' || key.kind === 'gaps') return key;
  checkChoiceCount(given.length);
  const shown = known.map((each) => asTypedMistake(each, reader.toText));
  const mistakes = given.flatMap(({ text: typed, feedback }): Mistake | [] => {
    const text = typed.trim();
    if (!text && feedback.trim()) skip(FORM_SKIPS.noMistake, { text: feedback });
    if (!text) return [];
    const place = shown.findIndex((each) => each.text === text);
    const old = known[place];
    if (old && shown[place]!.feedback === feedback) return old;
    return {
      key: old?.key ?? keyOfMistake(text, reader),
      after: old?.after ?? textsOf(key).length,
      feedback: reader.read(feedback),
    };
  });
  const whole: TypedInKey = { ...key, mistakes };
  if (!mistakes.length) delete whole.mistakes;
  return whole;
}
