import type { GapKey } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { keyAsWritten, mathsKey, textKey } from './keys.js';
import { NUMBER, numberKey, type NumberAnswer } from './number-key.js';
import { flaw } from './skips.js';
import { trueFalseKeyFromWord } from './true-false.js';

const LONGEST_EQUATION = 200;

function numberIn(text: string): NumberAnswer | undefined {
  const [value = '', sign, other = '', more] = text
    .split(/(±|\+\/?-|\.\.)/)
    .map((part) => part.trim());
  if (more || !NUMBER.test(value) || /^0\d/.test(value) || (sign && !NUMBER.test(other)))
    return undefined;
  return sign === '..' ? { least: value, most: other } : { value, tolerance: other };
}

function mathsKindOf(answer: string): 'point' | 'line' | undefined {
  if (/^\(.*\)$/.test(answer)) return 'point';
  return /^[^=]*[xy][^=]*=[^=]+$/i.test(answer.slice(0, LONGEST_EQUATION)) ? 'line' : undefined;
}

/** The kind of a typed answer is told from how it is written. */
export function typedKey(answers: string[], t: Translator, hasDecimalCommas = false): GapKey {
  const [first = ''] = answers;
  const trueFalse = answers.length === 1 && trueFalseKeyFromWord(first, t);
  if (trueFalse) return trueFalse;
  const numbers = answers.map(numberIn);
  if (first && numbers.every((number) => !!number)) {
    if (!hasDecimalCommas && /^-?[1-9]\d{0,2},\d{3}$/.test(first)) {
      flaw('twoNumbers', { text: first });
      return keyAsWritten(answers);
    }
    return numberKey(numbers);
  }
  const kind = mathsKindOf(first);
  return (answers.length === 1 && kind && mathsKey(kind, first)) || textKey(answers);
}
