// Which of a game's options a live room takes from its opener, and which it fixes.
import type { OptionSchema } from '../engine/options.js';
import { camelCase } from '../engine/settings.js';

/** The options that a room's opener may set, by property name. A room seats its players itself. */
export const openersOptions = (schema: OptionSchema): string[] =>
  Object.entries(schema)
    .filter(([name, { inRooms }]) => name !== 'players' && inRooms === undefined)
    .map(([name]) => camelCase(name));

/** The options that every room fixes, by property name. */
export const fixedInRooms = (schema: OptionSchema) =>
  Object.fromEntries(
    Object.entries(schema)
      .filter(([, { inRooms }]) => inRooms !== undefined)
      .map(([name, { inRooms }]) => [camelCase(name), inRooms]),
  );
