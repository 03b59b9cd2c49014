// Every message is checked against these before anything else reads it.
import * as v from 'valibot';
import { LONGEST_TITLE } from '../../engine/settings.js';
import { MOST_RUNNERS } from '../../engine/sprint/track.js';
import { allOptionsOf, type ActionField, type GameDefinition } from '../../games/definition.js';
import { GAMES } from '../../games/index.js';
import { GAME_TAGS } from '../../games/names.js';
import { RULES_SECTIONS } from '../../i18n/translator.js';
import {
  LONGEST_NICKNAME,
  MOST_TEAMS,
  type Opening,
  type Request,
} from '../../protocol/messages.js';
import { openersOptions } from '../../protocol/room-options.js';
import { LIMITS } from '../limits.js';
import {
  checked,
  count,
  extraTime,
  list,
  point,
  text,
  token,
  visibleName,
  whole,
} from './common.js';

const LONGEST_TRANSLATION = 50_000;

/** The largest table of any game. The room then applies its own game's limit. */
const MOST_SEATS = Math.max(...GAMES.map(({ seating }) => seating.most));

const game = v.picklist(GAME_TAGS);
const nickname = visibleName(LONGEST_NICKNAME);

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

function actionIn({ actionFields }: GameDefinition) {
  const fields = Object.entries<ActionField>(actionFields).map(([name, field]) => [
    name,
    v.optional(schemaOfField(field)),
  ]);
  return v.strictObject({
    type: text(20),
    player: v.optional(whole(0, MOST_RUNNERS - 1)),
    ...Object.fromEntries(fields),
  });
}

const requestOf = <const Types extends string[], Entries extends v.ObjectEntries>(
  types: Types,
  entries: Entries,
) => v.strictObject({ type: v.picklist(types), ...entries });

const requestWith = (action: v.GenericSchema) =>
  v.variant('type', [
    requestOf(['enter'], {
      code: text(40),
      token,
      game: v.optional(game),
      name: v.optional(nickname),
    }),
    requestOf(['move'], { matchId: text(60), number: count, action }),
    requestOf(['picture'], { name: text(40) }),
    requestOf(['start'], {
      starts: count,
      computers: v.optional(whole(0, MOST_SEATS - 1)),
      isLate: v.optional(v.boolean()),
    }),
    requestOf(['leave', 'return', 'pause', 'resume', 'end', 'close', 'missed'], {}),
    requestOf(['skip', 'replace', 'remove'], { member: count }),
    requestOf(['removeMany'], { members: list(count, LIMITS.pupils) }),
    requestOf(['transferSeat'], { member: count, newcomer: count }),
    requestOf(['rename'], { member: count, name: nickname }),
    requestOf(['seat'], { member: count, group: whole(0, 1000) }),
    requestOf(['arrange'], { size: whole(1, MOST_SEATS) }),
    requestOf(['time'], {
      member: count,
      extraTime,
    }),
    requestOf(['teams'], { count: whole(0, MOST_TEAMS) }),
    requestOf(['team'], { member: count, team: whole(0, MOST_TEAMS - 1) }),
    requestOf(['hideNames'], { hidesNames: v.boolean() }),
    requestOf(['lock'], { isLocked: v.boolean() }),
  ]);

const REQUESTS = new Map(GAMES.map((each) => [each, requestWith(actionIn(each))]));
/** A device that is in no room yet has its moves refused for that, whatever they hold. */
const REQUEST_OUTSIDE = requestWith(v.looseObject({ type: text(20) }));

/** A list of numbers, or of pairs of them. */
const numbers = list(v.union([v.number(), list(v.number(), 2)]), 100);
/** This only bounds an option's size. The game checks its value when the room is opened. */
const option = v.union([
  text(20_000),
  v.number(),
  v.boolean(),
  list(text(200), 100),
  v.record(text(20), v.union([text(100), numbers])),
]);

/** Each text in it is checked when it is read. */
const translation = v.pipe(
  v.record(v.picklist(RULES_SECTIONS), v.unknown()),
  v.check((sections) => JSON.stringify(sections).length <= LONGEST_TRANSLATION),
);

/** A game ignores an option that only another game has. */
const optionName = v.picklist(GAMES.flatMap((each) => openersOptions(allOptionsOf(each))));

export const GAME_TO_PLAY = v.strictObject({
  game,
  options: v.record(optionName, option),
  bank: v.optional(v.string()),
  size: v.optional(whole(1, MOST_SEATS)),
  title: v.optional(text(LONGEST_TITLE)),
  language: v.optional(v.strictObject({ tag: text(35), translations: list(translation, 8) })),
});

const OPENING = v.strictObject({
  ...GAME_TO_PLAY.entries,
  kind: v.picklist(['table', 'class']),
  token,
});

/** `playing` is the game of the room that the device is in. */
export const readRequest = (data: unknown, playing?: GameDefinition) =>
  checked<Request>(playing ? REQUESTS.get(playing)! : REQUEST_OUTSIDE, data);
export const readOpening = (data: unknown) => checked<Opening>(OPENING, data);

/** Every type of message, so that a test can try each from those who may not send it. */
export const REQUEST_TYPES = REQUEST_OUTSIDE.options.flatMap(({ entries }) => entries.type.options);
