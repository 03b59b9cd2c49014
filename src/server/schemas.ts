// Every message is checked against these before anything else reads it.
import * as v from 'valibot';
import { LIMITS as BANK_LIMITS } from '../banks/limits.js';
import { openersOptions } from '../engine/options.js';
import { LEVELS } from '../engine/questions/levels.js';
import type { Bank, Key } from '../engine/questions/question.js';
import { MOST_EXTRA } from '../engine/questions/timing.js';
import { LONGEST_TITLE, quote } from '../engine/settings.js';
import { allOptionsOf, type ActionField, type GameDefinition } from '../games/definition.js';
import { GAME_TAGS, GAMES } from '../games/index.js';
import { RULES_SECTIONS } from '../i18n/translator.js';
import { LONGEST_NICKNAME, type Opening, type Request } from '../protocol/messages.js';
import { refuse } from './refusal.js';

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

const LONGEST_TRANSLATION = 50_000;

/** The largest table of any game. A room holds a request that is within this to its own game's. */
const MOST_SEATS = Math.max(...GAMES.map(({ seating }) => seating.most));

const count = whole(0, 1e7);
const token = v.pipe(v.string(), v.regex(/^[\w-]{24,100}$/));
const game = v.picklist(GAME_TAGS);
const point = v.strictTuple([whole(-1000, 1000), whole(-1000, 1000)]);

/** Nothing unseen, and nothing that turns the text after it around. */
const nickname = v.pipe(
  text(1000),
  v.transform((name) =>
    name
      .normalize()
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .replace(/(?![\u200c\u200d])[\p{Cf}\p{Cs}]/gu, '')
      .trim(),
  ),
  v.regex(/[^\u200c\u200d]/),
  v.maxLength(LONGEST_NICKNAME),
);

function schemaOfField(field: ActionField): v.GenericSchema {
  if (field === 'point') return point;
  if (field === 'response')
    return v.union([
      text(10_000),
      v.number(),
      list(v.union([text(10_000), v.number(), point]), 100),
    ]);
  return 'longest' in field ? text(field.longest) : whole(field.min, field.max);
}

function actionIn({ actionFields, seating }: GameDefinition) {
  const fields = Object.entries<ActionField>(actionFields).map(([name, field]) => [
    name,
    v.optional(schemaOfField(field)),
  ]);
  return v.strictObject({
    type: text(20),
    player: v.optional(whole(0, seating.most - 1)),
    ...Object.fromEntries(fields),
  });
}

const of = <const Types extends string[], Entries extends v.ObjectEntries>(
  types: Types,
  entries: Entries,
) => v.strictObject({ type: v.picklist(types), ...entries });

const requestWith = (action: v.GenericSchema) =>
  v.variant('type', [
    of(['enter'], { code: text(40), token, game: v.optional(game), name: v.optional(nickname) }),
    of(['move'], { matchId: text(60), number: count, action }),
    of(['picture'], { name: text(40) }),
    of(['start'], {
      starts: count,
      computers: v.optional(whole(0, MOST_SEATS - 1)),
      isLate: v.optional(v.boolean()),
    }),
    of(['leave', 'return', 'pause', 'resume', 'end', 'close'], {}),
    of(['skip', 'replace', 'remove'], { member: count }),
    of(['rename'], { member: count, name: nickname }),
    of(['seat'], { member: count, group: whole(0, 1000) }),
    of(['arrange'], { size: whole(1, MOST_SEATS) }),
    of(['time'], {
      member: count,
      extraTime: v.union([
        v.literal('unlimited'),
        v.pipe(v.number(), v.minValue(1), v.maxValue(MOST_EXTRA)),
      ]),
    }),
    of(['lock'], { isLocked: v.boolean() }),
  ]);

const REQUESTS = new Map(GAMES.map((each) => [each, requestWith(actionIn(each))]));
/** A device that is in no room yet has its moves refused for that, whatever they hold. */
const REQUEST_OUTSIDE = requestWith(v.looseObject({ type: text(20) }));

const squares = list(v.union([v.number(), list(v.number(), 2)]), 100);
const option = v.union([
  text(20_000),
  v.number(),
  v.boolean(),
  list(text(200), 100),
  v.record(text(20), v.union([text(100), squares])),
]);

/** Each text in it is checked when it is read. */
const translation = v.pipe(
  v.record(v.picklist(RULES_SECTIONS), v.unknown()),
  v.check((sections) => JSON.stringify(sections).length <= LONGEST_TRANSLATION),
);

const openingOf = (definition: GameDefinition) =>
  v.strictObject({
    game: v.literal(definition.tag),
    kind: v.picklist(['table', 'class']),
    token,
    options: v.record(v.picklist(openersOptions(allOptionsOf(definition))), option),
    bank: v.optional(v.string()),
    size: v.optional(whole(1, MOST_SEATS)),
    title: v.optional(text(LONGEST_TITLE)),
    language: v.optional(v.strictObject({ tag: text(35), translations: list(translation, 8) })),
  });

const OPENING = v.variant('game', GAMES.map(openingOf));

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
const prose = proseOf(BANK_LIMITS.depth + 5);

const few = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(list(item, 10 * BANK_LIMITS.choices), v.minLength(1));
const flag = v.optional(v.boolean());
const gapKeys = [
  v.object({
    kind: v.picklist(['number', 'point', 'line']),
    expected: text(500),
    within: v.optional(few(v.strictTuple([text(500), text(500)]))),
  }),
  v.object({
    kind: v.literal('text'),
    accepted: few(v.string()),
    exactCase: flag,
    wildcards: flag,
  }),
  v.pipe(
    v.object({ kind: v.literal('choice'), choices: few(prose), right: few(count), several: flag }),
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

const seconds = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)));
const BANK = v.pipe(
  list(
    v.strictObject({
      ...{ id: text(100), topic: v.string(), level: v.optional(v.picklist(LEVELS)) },
      ...{ prompt: prose, key, answer: prose, working: v.array(prose) },
      ...{ seconds, moreSeconds: seconds },
    }),
    BANK_LIMITS.questions,
  ),
  v.minLength(1),
);

function checked<Data>(schema: v.GenericSchema, data: unknown): Data {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output as Data;
  const [issue] = issues;
  const path = v.getDotPath(issue);
  return refuse('malformed', {
    reason: `${path ? `${quote(path)}: ` : ''}${quote(issue.message)}`,
  });
}

/** `playing` is the game of the room that the device is in. */
export const readRequest = (data: unknown, playing?: GameDefinition) =>
  checked<Request>(playing ? REQUESTS.get(playing)! : REQUEST_OUTSIDE, data);
export const readOpening = (data: unknown) => checked<Opening>(OPENING, data);
export const checkBank = (questions: Bank) => void checked(BANK, questions);
