// A bank reaches the server packed by a browser, so its shape is checked before the rules use it.
import * as v from 'valibot';
import { TYPED_KINDS } from '../../banks/answers/kinds.js';
import { LIMITS as BANK_LIMITS } from '../../banks/limits.js';
import { LEVELS } from '../../engine/questions/levels.js';
import type { Bank, Key } from '../../engine/questions/question.js';
import { TEMPLATE_LIMITS } from '../../engine/questions/variables/limits.js';
import { listsOf } from '../../engine/questions/lists.js';
import { checked, count, list, point, text, whole } from './common.js';

const proseOf = (depth: number): v.GenericSchema =>
  v.array(
    v.union([
      v.string(),
      v.strictObject({ maths: v.string() }),
      v.strictObject({ tex: v.string(), block: v.boolean() }),
      v.strictObject({ gap: whole(0, BANK_LIMITS.choices) }),
      v.strictObject({
        tag: text(20),
        attributes: v.optional(v.record(text(20), v.string())),
        children: depth ? proseOf(depth - 1) : v.never(),
      }),
    ]),
  );
export const prose = proseOf(BANK_LIMITS.depth + 5);

const few = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(list(item, 10 * BANK_LIMITS.choices), v.minLength(1));
const flag = v.optional(v.boolean());
const ranges = few(v.strictTuple([text(500), text(500)]));
const written = few(text(500));
const form = v.optional(text(20));
const amount = {
  expected: text(500),
  within: v.optional(ranges),
  written: v.optional(written),
  form,
};
const words = {
  kind: v.literal('text'),
  accepted: few(v.string()),
  exactCase: flag,
  wildcards: flag,
};

const byValue = [
  v.object({ kind: v.picklist(['number', 'point', 'line']), ...amount }),
  v.object({
    kind: v.literal('quantity'),
    ...amount,
    unit: v.object({ name: text(500), isBefore: flag }),
    others: v.optional(few(v.object({ name: text(500), within: ranges }))),
  }),
  v.object({ kind: v.picklist(['expression', 'date']), written, form }),
] as const;

/** A key inside another has none inside it, so that the work of marking one answer is bounded. */
const innerKey = v.pipe(
  v.unknown(),
  v.check((key) => !['also', 'mistakes'].some((name) => name in Object(key))),
  v.union([...byValue, v.object(words)]),
);
const typedKey = v.intersect([
  v.union([...byValue, v.object(words)]),
  v.object({
    also: v.optional(few(innerKey)),
    mistakes: v.optional(
      list(
        v.object({ key: innerKey, after: count, feedback: v.optional(prose) }),
        10 * BANK_LIMITS.choices,
      ),
    ),
  }),
]);
const gapKeys = [
  typedKey,
  v.pipe(
    v.object({
      kind: v.literal('choice'),
      choices: few(prose),
      right: few(count),
      several: flag,
      feedback: v.optional(few(prose)),
    }),
    v.check(({ choices, right }) => right.every((at) => at < choices.length)),
  ),
] as const;
const key = v.union([
  ...gapKeys,
  v.object({ kind: v.literal('gaps'), gaps: few(v.union(gapKeys)) }),
  v.object({
    kind: v.literal('drag'),
    handles: few(v.object({ label: text(3), start: point })),
    example: few(point),
    condition: v.union([
      v.object({ is: v.literal('one-of'), points: few(point) }),
      v.object({ is: v.literal('on-line'), through: v.strictTuple([point, point]) }),
    ]),
  }),
]) as v.GenericSchema<unknown, Key>;

/** A typed response is compared with each answer, on the thread that serves every room. */
const MOST_ANSWERS = 2000;

function countAnswers(key: Key): number {
  if (key.kind === 'choice' || key.kind === 'drag') return 0;
  const inAll = (keys: Key[] = []) => keys.reduce((sum, each) => sum + countAnswers(each), 0);
  if (key.kind === 'gaps') return inAll(key.gaps);
  const mistakes = inAll(key.mistakes?.map((mistake) => mistake.key));
  if (key.kind === 'text') return key.accepted.length + inAll(key.also) + mistakes;
  const others = key.kind === 'quantity' ? (key.others?.length ?? 0) : 0;
  return (key.written?.length ?? 1) + others + mistakes;
}

const seconds = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)));
const boundedKey = v.pipe(
  key,
  v.check((each) => countAnswers(each) <= MOST_ANSWERS),
);

/** Its formulas need no check here, as a dealing that fails is replaced by the bank's sample. */
const template = v.strictObject({
  variables: text(TEMPLATE_LIMITS.characters),
  prompt: prose,
  diagram: v.optional(v.strictObject({ shapes: v.string(), alt: v.string() })),
  key: v.pipe(
    boundedKey,
    v.check((each) => listsOf(each).every(({ kind }) => kind === 'text' || kind === 'choice')),
  ),
  markings: few(v.strictObject({ kind: v.picklist(TYPED_KINDS), form })),
  explanation: prose,
  count: v.optional(count),
  rarePicks: v.optional(few(list(count, TEMPLATE_LIMITS.characters))),
  comparesOnlyText: flag,
});

const BANK = v.pipe(
  list(
    v.strictObject({
      id: text(100),
      topic: v.string(),
      level: v.optional(v.picklist(LEVELS)),
      prompt: prose,
      key: boundedKey,
      answer: prose,
      working: v.array(prose),
      seconds,
      moreSeconds: seconds,
      template: v.optional(template),
    }),
    BANK_LIMITS.questions,
  ),
  v.minLength(1),
);

export function checkBank(questions: Bank): void {
  checked(BANK, questions);
}
