// Makes a key from what a teacher typed as the answer. The collector then looks at any that is still
// text, as only the prompt can tell `5m` the length from `5m` the expression.
import { amountIn, type Amount } from '../engine/questions/amount-keys.js';
import type { GapKey } from '../engine/questions/question.js';
import type { Translator } from '../engine/translator.js';
import { amountsKey } from './answers/amounts.js';
import { isCode, isQuantity } from './answers/tell-kind.js';
import { mathsKey, textKey } from './keys.js';
import { checkChoiceCount } from './skips.js';
import { trueFalseKeyFromWord } from './true-false.js';

const LONGEST_EQUATION = 200;

function mathsKindOf(answer: string): 'point' | 'line' | undefined {
  if (answer.length > LONGEST_EQUATION) return undefined;
  if (/^\(.*\)$/.test(answer)) return 'point';
  return /^[^=]*[xy][^=]*=[^=]+$/i.test(answer) ? 'line' : undefined;
}

/** `hasDecimalCommas` says that the file writes 2,5 for two and a half. */
export function typedKey(answers: string[], t: Translator, hasDecimalCommas = false): GapKey {
  checkChoiceCount(answers.length);
  const [first = ''] = answers;
  const trueFalse = answers.length === 1 && trueFalseKeyFromWord(first, t);
  if (trueFalse) return trueFalse;
  const amounts = answers.map(amountIn);
  const isPlain = (amount: Amount | undefined, at: number): amount is Amount => {
    if (!amount || amount.label || isCode(answers[at]!)) return false;
    // Only here is it known what the comma of `1,250 kg` is.
    return (
      !amount.unit || (hasDecimalCommas && / /.test(answers[at]!) && isQuantity(answers[at]!, ''))
    );
  };
  if (first && amounts.every(isPlain)) return amountsKey(amounts, answers, hasDecimalCommas);
  const kind = mathsKindOf(first);
  return (answers.length === 1 && kind && mathsKey(kind, first)) || textKey(answers);
}
