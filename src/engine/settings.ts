import { GameError } from './errors.js';
import type { Phrase } from './phrase.js';
import type { Bank } from './questions/question.js';
import { unpredictableText } from './random.js';
import { WORDING } from './wording.js';

/** What every game accepts. Each option may also be given as its attribute's text. */
export interface CommonOptions {
  players?: readonly string[] | string | number;
  computers?: number | string;
  minutes?: number | string;
  seed?: string | number;
  /** @internal */
  questionBank?: Bank;
}

interface Range {
  min: number;
  max: number;
  whole?: boolean;
  accepts?: Phrase;
}

/** The most characters in the title that a teacher gives a game, in a package or in a class. */
export const LONGEST_TITLE = 200;

const LONGEST_QUOTE = 60;

/** A value as a message shows it, cut short if it is long. */
export function quote(value: unknown): string {
  const isData = typeof value === 'object' && !Array.isArray(value);
  const text = isData ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function badSetting(name: string, value: unknown, accepts: Phrase | string): GameError {
  const message = WORDING.badSetting.with({ name, value: quote(value), accepts });
  return new GameError('bad-setting', message, name);
}

/** Turns an attribute's name into its property's. */
export const camelCase = (name: string) => name.replace(/-./g, (dash) => dash[1]!.toUpperCase());

/** Finds `time-scale` under that name or as `timeScale`. A blank counts as not given. */
export function given(options: object, name: string): unknown {
  const named = options as Record<string, unknown>;
  const value = named[name] ?? named[camelCase(name)];
  return (typeof value === 'string' ? value.trim() || null : value) ?? undefined;
}

/** Reads plain decimals, with a point or a comma; anything else is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  const isDecimal = typeof value === 'string' && /^\s*[-+]?(\d+|\d*[.,]\d+)\s*$/.test(value);
  return isDecimal ? Number(value.replace(',', '.')) : NaN;
}

export function readNumber(options: object, name: string, range: Range): number | undefined {
  const value = given(options, name);
  if (value === undefined) return undefined;
  const { min, max, whole, accepts } = range;
  const number = toNumber(value);
  if (number >= min && number <= max && (!whole || Number.isInteger(number))) return number;
  const kind = whole ? WORDING.wholeNumber : WORDING.number;
  throw badSetting(name, value, accepts ?? kind.with({ min, max }));
}

/** The first choice is the default. */
export function readChoice<Choice extends string>(
  options: object,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  const value = given(options, name) ?? choices[0];
  const choice = choices.find((each) => each === String(value).toLowerCase());
  if (choice) return choice;
  const list = { others: choices.slice(0, -1).join(', '), last: choices.at(-1)! };
  throw badSetting(name, value, WORDING.choice.with(list));
}

export function readSeed(options: CommonOptions): string {
  const seed = given(options, 'seed') ?? unpredictableText();
  if (typeof seed === 'string' || typeof seed === 'number') return String(seed);
  throw badSetting('seed', seed, WORDING.seed);
}

export function readSwitch(options: object, name: string, usual: boolean): boolean {
  const value = given(options, name) ?? usual;
  if (/^(on|true|yes|1)$/i.test(String(value)) || value === name) return true;
  if (/^(off|false|no|0)$/i.test(String(value))) return false;
  throw badSetting(name, value, WORDING.choice.with({ others: 'on', last: 'off' }));
}

export function readLimitMs(options: CommonOptions): number | null {
  const minutes = readNumber(options, 'minutes', { min: 0.001, max: 1440 });
  return minutes === undefined ? null : Math.round(minutes * 60_000);
}
