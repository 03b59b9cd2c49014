// A game lists its options once. Its attributes, the builder's form, `pack --set` and what a room
// accepts are all made from that list.
import { camelCase, readChoice } from './settings.js';

export interface Option {
  /**
   * How the attribute's text becomes the property. A `switch` is on when its attribute is present.
   */
  type: 'text' | 'number' | 'switch';
  /** The only values that it accepts, where those are few. The first is the default. */
  choices?: readonly [string, ...string[]];
  /** For a switch: while it is on, the rules are given the day's date, as they have no calendar. */
  givesDate?: boolean;
  /** The value that it has in every live room. Without this, the room's opener sets it. */
  inRooms?: string | boolean;
}

/** By attribute name, in the order that forms and packages list them. */
export type OptionSchema = Record<string, Option>;

/** What every game accepts, besides its own options. */
export const COMMON_OPTIONS: OptionSchema = {
  players: { type: 'text' },
  computers: { type: 'number' },
  minutes: { type: 'number' },
  seed: { type: 'text' },
};

/** What every game that asks questions accepts. */
export const QUESTION_OPTIONS: OptionSchema = {
  'min-questions': { type: 'number' },
  'time-scale': { type: 'number' },
};

/** What every game that has a sprint accepts. */
export const SPRINT_OPTIONS = {
  pace: { type: 'text', choices: ['classic', 'sprint'] },
  goal: { type: 'number' },
  adapt: { type: 'switch' },
  topics: { type: 'text' },
} as const satisfies OptionSchema;

/** Reads an option that has `choices`, and throws a `bad-setting` error for any other value. */
export function readOption<
  Name extends string,
  Schema extends Record<Name, Required<Pick<Option, 'choices'>>>,
>(options: object, schema: Schema, name: Name): Schema[Name]['choices'][number] {
  return readChoice(options, name, schema[name].choices);
}

/**
 * The values of a schema's options by property name, as the rules take them. `today` is like
 * `2030-01-31`.
 */
export const valuesFor = (
  schema: OptionSchema,
  valueOf: (name: string) => unknown,
  today: string,
) =>
  Object.fromEntries(
    Object.entries(schema).map(([name, { givesDate }]) => {
      const value = valueOf(name);
      return [camelCase(name), givesDate && value ? today : value];
    }),
  );
