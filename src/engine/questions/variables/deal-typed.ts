// Makes the key of a typed answer, for one dealing.
import { ENGLISH } from '../../translator.js';
import { amountIn, keyOfAmounts, type Amount } from '../amount-keys.js';
import { markOwn } from '../marking/own/index.js';
import type { Prose } from '../prose.js';
import type { Mistake, TemplateMarking, TextKey, TypedInKey } from '../question.js';
import { fail } from './faults.js';
import { formulasIn } from './template.js';
import { fillAnswer, fillProse, type ValueOf } from './texts.js';
import { isAmount, powerOfTen } from './value.js';
import { placesShownOf, write } from './write.js';

const ALGEBRA = ['expression', 'point', 'line'];

/** Where a fraction is wanted, `[[a/b]]` is written as one. */
function inWantedForm(valueOf: ValueOf, { form, kind }: TemplateMarking): ValueOf {
  const wantsFraction = form === 'fraction' || form === 'simplest';
  if (!wantsFraction && form !== 'standard') return valueOf;
  return (formula) => {
    const value = valueOf(formula);
    const isPlain = isAmount(value) && !value.style && kind !== 'expression';
    return isPlain ? { ...value, style: wantsFraction ? 'fraction' : 'standard' } : value;
  };
}

/** An answer such as √2 is shown rounded, so whatever rounds to the same is right. */
function withLeeway(amount: Amount, written: string, valueOf: ValueOf): Amount {
  const [value, other] = formulasIn([written]).map(valueOf);
  const isRounded = !other && value && isAmount(value) && value.isInexact && !value.style;
  if (!isRounded || 'least' in amount.answer || amount.answer.tolerance) return amount;
  const tolerance = write({ value: powerOfTen(-placesShownOf(value)).div(2) });
  return { ...amount, answer: { ...amount.answer, tolerance } };
}

/** It gives nothing if the answers cannot be read as their kind. */
function keyOf(given: TextKey, marking: TemplateMarking, valueOf: ValueOf): TypedInKey | undefined {
  const { kind } = marking;
  const { accepted, exactCase, wildcards } = given;
  // The two parts of `[[a]]/[[b]]` are not themselves to be put in the form.
  const valuesFor = (text: string) =>
    formulasIn([text]).length > 1 ? valueOf : inWantedForm(valueOf, marking);
  const written = accepted.map((text) => fillAnswer(text, ALGEBRA.includes(kind), valuesFor(text)));
  if (written.includes('')) return undefined;
  if (kind === 'text')
    return {
      kind,
      accepted: written,
      ...(exactCase && { exactCase }),
      ...(wildcards && { wildcards }),
    };
  if (kind === 'expression' || kind === 'date') return { kind, written };
  if (kind === 'point' || kind === 'line') return { kind, expected: written[0]! };
  const amounts = written.flatMap((text) => amountIn(text) ?? []);
  if (amounts.length < written.length) return undefined;
  const loosened = amounts.map((amount, at) => withLeeway(amount, accepted[at]!, valueOf));
  return { ...keyOfAmounts(loosened, written), written };
}

export function firstAnswerOf(key: TypedInKey): string {
  if (key.kind === 'text') return key.accepted[0]!;
  return 'expected' in key ? (key.written?.[0] ?? key.expected) : key.written[0]!;
}

export function isRight(key: TypedInKey, text: string, prompt: Prose = []): boolean {
  const marked = markOwn(key, text, { prompt, t: ENGLISH, effort: { products: 0 } });
  return 'correct' in marked && marked.correct;
}

/** The answer that a pupil is shown must be one that would have been marked right. */
function checked(key: TypedInKey, prompt: Prose): TypedInKey {
  const text = firstAnswerOf(key);
  const isLoose = ('within' in key && key.within) || key.kind === 'text';
  if (isLoose || isRight(key, text, prompt)) return key;
  // 6/8 becomes 3/4, where the simplest form is wanted.
  const reduced = key.kind === 'number' && { ...key, written: [key.expected] };
  if (reduced && isRight(reduced, key.expected, prompt)) return reduced;
  return fail('badAnswer', { text });
}

export function dealTyped(
  given: TextKey,
  marking: TemplateMarking,
  prompt: Prose,
  valueOf: ValueOf,
): TypedInKey {
  const { form, kind } = marking;
  const plain = keyOf(given, marking, valueOf);
  if (!plain) fail('badAnswer', { text: fillAnswer(given.accepted[0] ?? '', false, valueOf) });
  const key = checked({ ...plain, ...(form && { form }) } as TypedInKey, prompt);

  // With some numbers a classic mistake gives the right answer, and is then no mistake.
  const mistakes = (given.mistakes ?? []).flatMap(({ key: wrong, feedback = [] }): Mistake[] => {
    const isWildcard = wrong.kind === 'text' && wrong.wildcards;
    const dealt =
      wrong.kind === 'text' && keyOf(wrong, { kind: isWildcard ? 'text' : kind }, valueOf);
    if (
      !dealt ||
      isRight(
        key,
        'expected' in dealt && dealt.within ? dealt.expected : firstAnswerOf(dealt),
        prompt,
      )
    )
      return [];
    return [{ key: dealt, after: given.accepted.length, feedback: fillProse(feedback, valueOf) }];
  });
  return mistakes.length ? { ...key, mistakes } : key;
}
