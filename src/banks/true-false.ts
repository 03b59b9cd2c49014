// The keys of true-or-false questions, in the page's language or in the file's Spanish.
import { plainText } from '../engine/questions/prose.js';
import type { ChoiceKey, Key } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { choiceKey } from './keys.js';
import { WORDS } from './wording.js';

export const trueFalseKey = (isTrue: boolean, t: Translator) => ({
  ...choiceKey([
    { text: [t(WORDS.true)], isRight: isTrue },
    { text: [t(WORDS.false)], isRight: !isTrue },
  ]),
  ordered: true,
});

/** The keys that `inSpanish` was given, by those that it made. */
const untranslated = new WeakMap<Key, Key>();

/** Puts the choices in Spanish, for a question that was written in it, whatever the page's language. */
export function inSpanish(key: ChoiceKey, t: Translator): ChoiceKey {
  const first = plainText(key.choices[0]!);
  const isTrueFirst = first === t(WORDS.true) || /^true$/i.test(first);
  const choices = [['Verdadero'], ['Falso']];
  const spanish = { ...key, choices: isTrueFirst ? choices : choices.reverse() };
  untranslated.set(spanish, key);
  return spanish;
}

/** The key from which a question's id is made, which putting its choices in Spanish does not change. */
export function beforeSpanish(key: Key): Key {
  if (key.kind !== 'gaps') return untranslated.get(key) ?? key;
  return { ...key, gaps: key.gaps.map((gap) => beforeSpanish(gap) as typeof gap) };
}

/** Gives nothing unless the word is true or false, in English or in Spanish. */
export function trueFalseKeyFromWord(word: string, t: Translator): ChoiceKey | undefined {
  if (/^(true|false)$/i.test(word)) return trueFalseKey(/^t/i.test(word), t);
  return /^(verdadero|falso)$/i.test(word)
    ? inSpanish(trueFalseKey(/^v/i.test(word), t), t)
    : undefined;
}
