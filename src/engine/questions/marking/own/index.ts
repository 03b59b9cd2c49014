// Marks what is typed for a teacher's question. The built-in questions are marked by `mark.ts`.
import type { Translator } from '../../../translator.js';
import type { Prose } from '../../prose.js';
import type { Mistake, TypedInKey } from '../../question.js';
import { markTyped, orUnreadable } from '../mark.js';
import { findAccepted } from './text.js';
import { LONGEST_TEXT } from '../tidy.js';
import { Unreadable } from '../unreadable.js';
import { judgeDate } from './date.js';
import { areWrittenAlike, isInPrompt } from './echo.js';
import { judgeExpression, readStatement } from './expression.js';
import type { Judgement, MarkingContext } from './judgement.js';
import { judgeNumber, readingOfAmount } from './number.js';

export type Judged = { correct: boolean; said: Prose; advice?: Prose } | { reason: string };

function judge(
  key: TypedInKey,
  text: string,
  context: MarkingContext,
): Judgement | { reason: string } {
  const { prompt, t } = context;
  switch (key.kind) {
    case 'number':
    case 'quantity':
      return judgeNumber(key, text, prompt);
    case 'expression':
      return judgeExpression(key, text, context);
    case 'date':
      return judgeDate(key, text);
    case 'text': {
      const match = findAccepted(key, text);
      const isRightByValue = match < 0 && key.also?.some((each) => matches(each, text, context));
      return { match: isRightByValue ? 0 : match, said: [text] };
    }
  }
  const { kind, expected } = key;
  const marked = markTyped({ kind, expected }, text, t);
  if (marked.verdict === 'unreadable') return marked;
  if (kind === 'point' && /\d\)? [-+×] |\^/.test(marked.readAs)) throw new Unreadable('undone');
  const isRight = marked.verdict === 'correct';
  if (isRight && !areWrittenAlike(text, expected) && kind === 'line' && isInPrompt(text, prompt))
    throw new Unreadable('echo');
  return { match: isRight ? 0 : -1, said: [{ maths: marked.readAs }] };
}

function matches(key: TypedInKey, text: string, context: MarkingContext): boolean {
  const judgement = orUnreadable(() => judge(key, text, context), context.t);
  return 'match' in judgement && judgement.match >= 0;
}

function isSpeltAs(key: TypedInKey, text: string): boolean {
  const spellings = key.kind === 'text' ? key.accepted : (key.written ?? []);
  const [typed, ...others] = [text, ...spellings].map((each) => each.replace(/\s/g, ''));
  return others.includes(typed!);
}

const hasWildcards = (key: TypedInKey) => key.kind === 'text' && !!key.wildcards;

/**
 * Finds the foreseen mistake that decides. That is the first to match, if the bank lists it before
 * the right answer that matched. But an answer that is spelt out beats one that is only like it.
 */
function mistakeIn(
  key: TypedInKey,
  text: string,
  match: number,
  context: MarkingContext,
): Mistake | undefined {
  return key.mistakes?.find(({ key: wrong, after }) => {
    const inUnit = key.kind === 'quantity' && wrong.kind === 'number';
    const foreseen = inUnit
      ? { ...wrong, kind: key.kind, unit: key.unit, form: 'any' as const }
      : wrong;
    const isKeysOwn = isSpeltAs(key, text);
    if (isSpeltAs(wrong, text) && !isKeysOwn && !hasWildcards(key)) return true;
    if (isKeysOwn && wrong.kind === 'text' && !wrong.wildcards && !isSpeltAs(wrong, text))
      return false;
    return (match < 0 || match >= after) && matches(foreseen, text, { ...context, prompt: [] });
  });
}

export function markOwn(key: TypedInKey, text: string, context: MarkingContext): Judged {
  const { t } = context;
  const judgement = orUnreadable(() => {
    if (text.length > LONGEST_TEXT) throw new Unreadable('tooLong', { max: LONGEST_TEXT });
    if (!text.trim()) throw new Unreadable('empty');
    return judge(key, text, context);
  }, t);
  // What the bank foresees as a wrong answer is an attempt, even if it is the question typed back.
  const isForeseen = key.mistakes?.some((mistake) => isSpeltAs(mistake.key, text));
  if ('reason' in judgement && !isForeseen) return { reason: judgement.reason };
  const { match, said, fault }: Judgement =
    'reason' in judgement ? { match: -1, said: [text] } : judgement;
  const mistake = mistakeIn(key, text, match, context);
  const advice = mistake?.feedback?.length ? mistake.feedback : fault && [t(fault)];
  return { correct: match >= 0 && !mistake, said, ...(advice && { advice }) };
}

/** How text would be read, without the key: for showing while it is typed. */
export function readOwn(kind: 'number' | 'quantity' | 'expression', text: string, t: Translator) {
  return orUnreadable(() => {
    if (kind === 'expression') return { said: [{ maths: readStatement(text).readAs }] };
    return { said: readingOfAmount(text, kind === 'quantity') };
  }, t);
}
