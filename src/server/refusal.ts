import { GameError } from '../engine/errors.js';
import type { Values } from '../engine/phrase.js';
import { ENGLISH } from '../engine/translator.js';
import type { Refused } from '../protocol/messages.js';
import { messageOf, REFUSALS } from '../protocol/wording.js';

/** A request that the server will not carry out, for a reason that a device can show. */
export class Refusal extends Error {
  constructor(
    readonly why: keyof typeof REFUSALS,
    readonly values: Values = {},
  ) {
    super(messageOf({ refused: why, message: '', values }, ENGLISH));
  }
}

export function refuse(why: keyof typeof REFUSALS, values?: Values): never {
  throw new Refusal(why, values);
}

/** What a device is told of an error. An unexpected one goes to the log, and not to a pupil. */
export function refusalOf(error: unknown): Refused {
  if (error instanceof Refusal)
    return { refused: error.why, message: error.message, values: error.values };
  if (error instanceof GameError) return { refused: error.code, message: error.message };
  report(error);
  return { refused: 'unavailable', message: ENGLISH(REFUSALS.unavailable), values: {} };
}

const REPEAT_MS = 10_000;
let last = { text: '', at: 0 };

/** An outage fails every request in the same way, and one line says as much as a thousand. */
export function report(error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  if (text === last.text && Date.now() - last.at < REPEAT_MS) return;
  last = { text, at: Date.now() };
  console.error(`${new Date().toISOString()} ${text}`);
}
