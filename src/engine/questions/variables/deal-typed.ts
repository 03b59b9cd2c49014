// Makes the key of a typed answer, for one dealing.
import type { Prose } from '../prose.js';
import type { Mistake, TemplateMarking, TextKey, TypedInKey } from '../question.js';
import type { Checker } from './checker.js';
import { dealAmounts } from './deal-amounts.js';
import { fail } from './faults.js';
import { fillAnswer, fillProse, type ValueOf } from './texts.js';

/** It gives nothing if the answers cannot be read as their kind. */
function keyOf(given: TextKey, marking: TemplateMarking, valueOf: ValueOf): TypedInKey | undefined {
  const { kind } = marking;
  const { accepted, exactCase, wildcards } = given;
  if (kind === 'number' || kind === 'quantity') return dealAmounts(accepted, marking, valueOf);
  const written = accepted.map((text) =>
    fillAnswer(text, kind !== 'text' && kind !== 'date', valueOf),
  );
  if (written.includes('')) return undefined;
  if (kind === 'expression' || kind === 'date') return { kind, written };
  if (kind !== 'text') return { kind, expected: written[0]! };
  return {
    kind,
    accepted: written,
    ...(exactCase && { exactCase }),
    ...(wildcards && { wildcards }),
  };
}

export function firstAnswerOf(key: TypedInKey): string {
  if (key.kind === 'text') return key.accepted[0]!;
  return 'expected' in key ? (key.written?.[0] ?? key.expected) : key.written[0]!;
}

/** The answer that a pupil is shown must be one that would have been marked right. */
function checked(key: TypedInKey, prompt: Prose, checker: Checker): TypedInKey {
  const text = firstAnswerOf(key);
  const isLoose = ('within' in key && key.within) || key.kind === 'text';
  if (isLoose || checker.isRight(key, text, prompt)) return key;
  // 6/8 becomes 3/4, where the simplest form is wanted.
  const reduced = key.kind === 'number' && { ...key, written: [key.expected] };
  if (reduced && checker.isRight(reduced, key.expected, prompt)) return reduced;
  return fail('badAnswer', { text });
}

export function dealTyped(
  given: TextKey,
  marking: TemplateMarking,
  prompt: Prose,
  valueOf: ValueOf,
  checker: Checker,
): TypedInKey {
  const { form, kind } = marking;
  checker.count(given.accepted.length);
  const plain = keyOf(given, marking, valueOf);
  if (!plain) fail('badAnswer', { text: fillAnswer(given.accepted[0] ?? '', false, valueOf) });
  const key = checked({ ...plain, ...(form && { form }) } as TypedInKey, prompt, checker);

  // With some numbers a classic mistake gives the right answer, and is then no mistake.
  const mistakes = (given.mistakes ?? []).flatMap(({ key: wrong, feedback = [] }): Mistake[] => {
    if (wrong.kind !== 'text') return [];
    checker.count(wrong.accepted.length);
    const dealt = keyOf(wrong, { kind: wrong.wildcards ? 'text' : kind }, valueOf);
    if (!dealt || checker.isRight(key, firstAnswerOf(dealt), prompt)) return [];
    const inAnyShape = dealt.kind === 'expression' && form === 'any' && { form };
    return [
      {
        key: { ...dealt, ...inAnyShape } as TypedInKey,
        after: given.accepted.length,
        feedback: fillProse(feedback, valueOf),
      },
    ];
  });
  return mistakes.length ? { ...key, mistakes } : key;
}
