import { GameError } from '../engine/errors.js';
import type { Values } from '../engine/phrase.js';
import { ENGLISH } from '../engine/translator.js';
import { CLASS_REFUSALS } from '../protocol/classes/wording.js';
import type { Refused } from '../protocol/messages.js';
import { messageOf, REFUSALS } from '../protocol/wording.js';

type Why = keyof typeof REFUSALS | keyof typeof CLASS_REFUSALS;

/** A request that the server will not carry out, for a reason that a device can show. */
export class Refusal extends Error {
  constructor(
    readonly why: Why,
    readonly values: Values = {},
  ) {
    super(messageOf({ refused: why, message: '', values }, ENGLISH, CLASS_REFUSALS));
  }
}

/** A refusal that was made on another thread, and is worded already. */
export class RelayedRefusal extends Error {
  constructor(readonly refused: Refused) {
    super(refused.message);
  }
}

/** Whether an error is the request's own fault, and so is no news to whoever runs the server. */
export const isExpected = (error: unknown) =>
  [Refusal, RelayedRefusal, GameError].some((kind) => error instanceof kind);

export function refuse(why: Why, values?: Values): never {
  throw new Refusal(why, values);
}

/** Makes a handler that lets one refusal pass, as when another device has done the same already. */
export const ignoreRefusal = (why: Why) => (error: unknown) => {
  if (!(error instanceof Refusal && error.why === why)) throw error;
};

/** What a device is told of an error. An unexpected one goes to the log, and not to a pupil. */
export function refusalOf(error: unknown): Refused {
  if (error instanceof Refusal)
    return { refused: error.why, message: error.message, values: error.values };
  if (error instanceof RelayedRefusal) return error.refused;
  if (error instanceof GameError) return { refused: error.code, message: error.message };
  report(error);
  return { refused: 'unavailable', message: ENGLISH(REFUSALS.unavailable), values: {} };
}

const REPEAT_MS = 10_000;
const MOST_REMEMBERED = 100;
const reportedAt = new Map<string, number>();

/** Some errors of the network have a code and no message. */
export const reasonOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || String((error as { code?: string }).code)
    : String(error);

/** An outage fails every request in the same few ways, and one line says as much as a thousand. */
export function report(error: unknown): void {
  const text = reasonOf(error);
  if (error instanceof Refusal || Date.now() - (reportedAt.get(text) ?? 0) < REPEAT_MS) return;
  if (reportedAt.size >= MOST_REMEMBERED) reportedAt.clear();
  reportedAt.set(text, Date.now());
  console.error(`${new Date().toISOString()} ${text}`);
}
